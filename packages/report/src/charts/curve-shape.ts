"use client";

// Recharts' shape alone: its chart containers take too long over an update to follow a slider.
export { Curve as CurveShape } from "recharts";
