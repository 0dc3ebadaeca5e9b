import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { quantile } from "d3-array";
import { type Analysis, fit } from "../src";

const BUDGET_MS = 10;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;

type Case = { analysis: Analysis; expected?: unknown };
const fixture = (path: string) => new URL(`../fixtures/${path}`, import.meta.url);
const read = (path: string): unknown => JSON.parse(readFileSync(fixture(path), "utf8"));
const cases = [
  ...readdirSync(fixture("cases")).map((name) => read(`cases/${name}`) as Case),
  ...(read("dense-grid.json") as Case[]),
];
const analyses = cases.filter(({ expected }) => expected).map(({ analysis }) => analysis);

function kindOf({ borrowing, historical }: Analysis): string {
  if (borrowing.method === "map") return historical.length < 50 ? "map" : `map, ${historical.length} studies`;
  if (borrowing.method !== "commensurate") return borrowing.method;
  const { precision } = borrowing;
  return `commensurate, ${typeof precision === "number" ? "fixed" : precision.family} precision`;
}

const median = (values: number[]) => quantile(values, 0.5) ?? NaN;

/** Each analysis's median time. The rounds interleave them, so none profits from running just after itself. */
function time(options: { curves: boolean }): number[] {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
    analyses.map((analysis) => {
      const start = performance.now();
      fit(analysis, options);
      return performance.now() - start;
    }),
  ).slice(WARM_UP_ROUNDS);
  return analyses.map((_, index) => median(rounds.map((round) => round[index] ?? NaN)));
}

const plain = time({ curves: false });
const withCurves = time({ curves: true });
const rounded = (value: number) => Number(value.toFixed(2));
const kinds = analyses.map(kindOf);
const rows = [...new Set(kinds)].sort().map((kind) => {
  const of = (times: number[]) => times.filter((_, index) => kinds[index] === kind);
  return {
    method: kind,
    fits: of(plain).length,
    "median ms": rounded(median(of(plain))),
    "slowest ms": rounded(Math.max(...of(plain))),
    [`over ${BUDGET_MS} ms`]: of(plain).filter((ms) => ms > BUDGET_MS).length,
    "with curves: median": rounded(median(of(withCurves))),
    "with curves: slowest": rounded(Math.max(...of(withCurves))),
  };
});
console.log(
  `Warm fits, with validation and the no-borrowing result. Node ${process.version}, ${cpus()[0]?.model}`,
);
console.table(rows);
