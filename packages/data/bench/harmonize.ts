// Reads and harmonizes one file in a process of its own, so that its peak memory is that work's alone.
import { readFileSync } from "node:fs";
import { harmonize, type HarmonizationSpec } from "../src/harmonize";
import { readTable } from "../src/readers";

export type Round = { read: number; harmonize: number };
export type Measured = { rounds: Round[]; peakMegabytes: number };

const ROUNDS = 6;

const spec: HarmonizationSpec = {
  participant: "USUBJID",
  steps: [
    { step: "restrict", column: "AGE", min: 18, max: 75 },
    { step: "restrict", column: "FLAG0", in: ["Y", "N"] },
    { step: "duration", start: "STARTDT", end: "ADT", countFirstDay: true, as: "DAY" },
    { step: "recode", column: "CNSR", event: [0], nonEvent: [1] },
    { step: "window", time: "DAY", cutoff: 30 },
    { step: "split", column: "TRTP", control: ["Placebo"], treatment: ["Active"] },
  ],
};

function round(file: string): Round {
  const start = performance.now();
  const table = readTable(readFileSync(file), file);
  const read = performance.now();
  const { status } = harmonize({ table }, spec);
  if (status !== "ready") throw new Error("The harmonization paused.");
  return { read: read - start, harmonize: performance.now() - read };
}

const [file = ""] = process.argv.slice(2);
const first = round(file);
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
const rounds = [first, ...Array.from({ length: ROUNDS - 1 }, () => round(file))];
console.log(JSON.stringify({ rounds, peakMegabytes } satisfies Measured));
