import type { AnalysisInput } from "@priorwork/stats/schema";
import { toAnalysis } from "../plan";
import { type ChangeKind, describeChanges, type Inputs } from "../scenarios";
import type { Reading } from "./reading";
import { historyRowsOf } from "./rows";
import { same } from "./same";
import { type Side, stagesBetween } from "./stages";

export type Cause = ChangeKind | "engine";

/** The result once `causes` have changed too. Several share a step when the combination between cannot be fitted. */
export type Step = { causes: Cause[]; changed: boolean; reading: Reading };

export type Waterfall = {
  start: Reading;
  /** Each starts where the last ended, and the last ends at the later result. */
  steps: Step[];
  /** The combinations that cannot be fitted, by the input that was changed last. */
  gaps: { cause: ChangeKind; reason: string }[];
  /** What each kind of input changed, in sentences. */
  differences: { kind: ChangeKind; changed: string[] }[];
};

/** A reading, or why there is none. */
export type Evaluate = (analysis: AnalysisInput) => Reading | string;

export const analysisOf = (inputs: Inputs): AnalysisInput =>
  toAnalysis(inputs, inputs.context, inputs.current ?? undefined);

/** All that a result depends on. */
const basisOf = (inputs: Inputs, { cut }: Side) => ({
  analysis: analysisOf(inputs),
  rows: inputs.current && inputs.model.regression && [cut, historyRowsOf(inputs)],
});

const OTHER_ROWS =
  "The participants' rows are from another entry of the data, with the same summary figures.";

/** Machines differ in the last bits of a logarithm, and that is no change of engine. */
const ROUNDING = 1e-9;

function agree(one: Reading, other: Reading): boolean {
  const spread = Math.abs((one.upper ?? 0) - (one.lower ?? 0));
  return (
    Math.abs((one.centre ?? 0) - (other.centre ?? 0)) <= ROUNDING * spread &&
    one.probabilities.every((value, index) => Math.abs(value - (other.probabilities[index] ?? 0)) <= ROUNDING)
  );
}

type End = { side: Side; stored: Reading };

/** What today's engine makes of a stored result. It is that same object where they agree. */
function refit({ side, stored }: End, evaluate: Evaluate): Reading {
  const reading = evaluate(analysisOf(side));
  return typeof reading === "string" || agree(stored, reading) ? stored : reading;
}

/** Attributes the difference between two stored results to their inputs, by changing one kind at a time. */
export function waterfallBetween(from: End, to: End, evaluate: Evaluate): Waterfall {
  const [first, last] = [refit(from, evaluate), refit(to, evaluate)];
  const engine = (reading: Reading): Step => ({ causes: ["engine"], changed: true, reading });
  const waterfall: Waterfall = {
    start: from.stored,
    steps: first === from.stored ? [] : [engine(first)],
    gaps: [],
    differences: [],
  };
  const end = basisOf(to.side, to.side);
  let before = basisOf(from.side, from.side);
  // What is left to tell such results apart: a file read in another way, or other columns passed on.
  const onlyRowsDiffer = end.rows && same(before, end) && !agree(first, last);
  let [reached, waiting, previous]: [Reading, Cause[], Inputs] = [first, [], from.side];
  for (const { kind, inputs, impossible } of stagesBetween(from.side, to.side)) {
    if (kind === "current" && !inputs.current) continue;
    const basis = basisOf(inputs, to.side);
    const isSame = same(basis, before) && !(kind === "harmonization" && onlyRowsDiffer);
    // A planned size that merely follows the history is not worth a sentence.
    const model = kind === "rule" ? previous.model : { ...previous.model, planned: inputs.model.planned };
    const words = describeChanges({ ...previous, model }, inputs).flatMap((group) => group.changed);
    if (kind === "current" && !isSame && basis.rows && words.length === 0) words.push(OTHER_ROWS);
    waterfall.differences.push({ kind, changed: words });
    [previous, before] = [inputs, basis];
    if (isSame) {
      waterfall.steps.push({ causes: [kind], changed: words.length > 0, reading: reached });
      continue;
    }
    const reading = impossible ?? (same(basis, end) ? last : evaluate(basis.analysis));
    if (typeof reading === "string") {
      waterfall.gaps.push({ cause: kind, reason: reading });
      waiting.push(kind);
      continue;
    }
    waterfall.steps.push({ causes: [...waiting, kind], changed: true, reading });
    [reached, waiting] = [reading, []];
  }
  if (last !== to.stored) waterfall.steps.push(engine(to.stored));
  return waterfall;
}
