"use client";

import { createContext } from "react";

/** Text that the page shows once, and that every chart beneath it takes along when it is downloaded. */
export const Footnote = createContext("");
