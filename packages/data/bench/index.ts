import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Measured, Round } from "./harmonize";
import { syntheticCsv, timeReaders } from "./read";

const BUDGET = { milliseconds: 1_000, growth: 12, megabytes: 1_500 };
const script = fileURLToPath(new URL("harmonize.ts", import.meta.url));

const total = (round?: Round) => Math.round((round?.read ?? NaN) + (round?.harmonize ?? NaN));

function measure(rows: number) {
  const folder = mkdtempSync(join(tmpdir(), "priorwork-bench-"));
  try {
    const file = join(folder, "synthetic.csv");
    writeFileSync(file, syntheticCsv(rows));
    const output = execFileSync(process.execPath, [...process.execArgv, script, file], { encoding: "utf8" });
    const { rounds, peakMegabytes } = JSON.parse(output) as Measured;
    const [first, ...warm] = rounds;
    const median = warm.toSorted((a, b) => total(a) - total(b))[warm.length >> 1];
    return {
      rows,
      "first ms": total(first),
      "warm ms": total(median),
      "of which harmonizing": Math.round(median?.harmonize ?? NaN),
      "peak MB": Math.round(peakMegabytes),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

console.log(
  `Reading a CSV file of 30 columns and harmonizing it. Node ${process.version}, ${cpus()[0]?.model}`,
);
const [small, large] = [measure(100_000), measure(1_000_000)];
console.table([small, large]);

const growth = (time: "first ms" | "warm ms") => Number((large[time] / small[time]).toFixed(1));
const checks = [
  { figure: "100,000 rows, first run, ms", measured: small["first ms"], budget: BUDGET.milliseconds },
  { figure: "ten times the rows, first run", measured: growth("first ms"), budget: BUDGET.growth },
  { figure: "ten times the rows, warm", measured: growth("warm ms"), budget: BUDGET.growth },
  { figure: "a million rows, peak MB", measured: large["peak MB"], budget: BUDGET.megabytes },
].map((check) => ({ ...check, met: check.measured <= check.budget }));
console.table(checks);
if (checks.some(({ met }) => !met)) process.exitCode = 1;

console.log("Reading 100,000 rows in each format.");
console.table(timeReaders(100_000));
