import { formatFigure, formatProbability } from "../format";
import type { ArmSize, Criterion } from "../schema/types";
import { firstTrue } from "./first-true";
import { type OnProgress, stages, tries } from "./progress";
import { excessIn } from "./region";
import { amountOf, borrowedSize, DESIGN_LIMITS, withAmount } from "./sizes";
import { resized, type Trial } from "./trial";
import { assume, chancesOf } from "./truths";
import type { Answers, Design, Questions, Sizes, SolvedSize, Unanswered } from "./types";

type Question = NonNullable<Questions["sampleSize"]>;

/** With events, power rises in a sawtooth, so this many further sizes must reach the target too. */
const FOLLOWING = 10;

/** Sizes counted in steps: participants, or the third digit of an exposure or of an effect's information. */
function scaleOf(sizes: Sizes, vary: Question["vary"]): { start: number; at: (steps: number) => Sizes } {
  const varied = Object.entries(sizes).filter(
    ([name, size]) => size && (vary === "control" ? name === "control" : amountOf(size) > 0),
  );
  const largest = Math.max(...varied.map(([, size]) => amountOf(size)));
  const isWhole = varied.every(([, size]) => "n" in size);
  const reference = largest || amountOf(sizes.treatment!);
  const step = isWhole ? 1 : 10 ** (Math.floor(Math.log10(reference)) - 2);
  const scaled = (size: ArmSize, steps: number) => {
    const amount = steps * step * (largest ? amountOf(size) / largest : 1);
    return withAmount(size, isWhole ? Math.max(Math.round(amount), 1) : Number(amount.toPrecision(6)));
  };
  return {
    start: Math.max(Math.round(largest / step), 1),
    at: (steps) => ({
      ...sizes,
      ...Object.fromEntries(varied.map(([name, size]) => [name, scaled(size, steps)])),
    }),
  };
}

function sizeFor(
  trial: Trial,
  sizes: Sizes,
  criteria: Criterion[],
  question: Question,
  onProgress: OnProgress,
): SolvedSize | Unanswered {
  const { start, at } = scaleOf(sizes, question.vary);
  const truth = assume(trial, question.truth);
  const most = DESIGN_LIMITS.participants;
  const known = new Map<number, number>();
  const isWithinLimits = (steps: number) =>
    steps <= most && !excessIn(resized(trial, at(steps)), truth.reach);
  const following = trial.endpoint.discrete ? FOLLOWING : 0;
  // The search strides out and then halves its way back.
  const countTry = tries(2 * Math.log2(2 * start) + following, onProgress);
  const powerAt = (steps: number) => {
    if (!known.has(steps)) countTry();
    const power =
      known.get(steps) ??
      chancesOf(resized(trial, at(steps)), criteria, [truth], "solve.sampleSize.truth")[0]!;
    known.set(steps, power);
    return power;
  };
  const suffices = (steps: number) => powerAt(steps) >= question.power;

  let enough = start;
  while (!suffices(enough) && isWithinLimits(2 * enough)) enough *= 2;
  if (suffices(enough)) {
    let first = firstTrue(suffices, enough >> 1, 1, enough);
    for (let steps = first; steps <= first + following && isWithinLimits(steps); steps++)
      if (!suffices(steps)) first = steps + 1;
    if (isWithinLimits(first)) return { design: at(first), power: powerAt(first) };
  }
  const best = formatProbability(Math.max(...known.values()), question.power);
  const times = formatFigure(enough / start);
  return { reason: `No size up to ${times} times the stated one reaches this power; the most was ${best}.` };
}

export function solveSampleSize(
  { design: sizes, success }: Design,
  trial: Trial,
  plain: Trial | undefined,
  question: Question,
  onProgress: OnProgress,
): Answers["sampleSize"] {
  const begin = stages(plain ? 2 : 1, onProgress);
  const own = sizeFor(trial, sizes, success, question, begin());
  if ("reason" in own || !plain) return own;
  const noBorrowing = sizeFor(plain, sizes, success, question, begin());
  if ("reason" in noBorrowing) return { ...own, noBorrowing };
  const [needed, without] = [
    amountOf(borrowedSize(own.design)!),
    amountOf(borrowedSize(noBorrowing.design)!),
  ];
  const saved = sizes.effect ? 1 - needed / without : without - needed;
  return { ...own, noBorrowing, saved: Number(saved.toPrecision(6)) };
}
