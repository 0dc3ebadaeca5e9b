import { formatFigure, formatProbability } from "../format";
import type { ArmSize } from "../schema/types";
import { firstTrue } from "./first-true";
import { type OnProgress, stages, tries } from "./progress";
import { excessIn } from "./region";
import { amountOf, borrowingArm, DESIGN_LIMITS, withAmount } from "./sizes";
import { resized, type Trial } from "./trial";
import { assume, chancesOf } from "./truths";
import type { Answers, Design, Questions, Sizes, SolvedSize, Unanswered } from "./types";

type Question = NonNullable<Questions["sampleSize"]>;

/** With events, power rises in a sawtooth, so this many further sizes must reach the target too. */
const FOLLOWING = 10;

/** Sizes counted in steps: participants, or the third digit of an exposure or of an effect's information. */
function scaleOf(
  sizes: Sizes,
  vary: Question["vary"],
  share = 0,
): { start: number; at: (steps: number) => Sizes } {
  const varied = Object.entries(sizes).filter(
    ([name, size]) => size && (vary === "control" ? name === "control" : amountOf(size) > 0),
  );
  const largest = Math.max(...varied.map(([, size]) => amountOf(size)));
  const isWhole = varied.every(([, size]) => "n" in size);
  const reference = largest || amountOf(sizes.treatment!);
  const finest = isWhole ? 1 : 10 ** (Math.floor(Math.log10(reference)) - 2);
  const step = finest * Math.max(Math.floor((share * reference) / finest), 1);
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

type Powers = {
  power(sizes: Sizes): number;
  allows(sizes: Sizes): boolean;
  /** How many further sizes must reach the target too. */
  following: number;
  /** The share of the stated size that is near enough, where that is more than one step. */
  step?: number;
};

/** The smallest size that reaches the power. */
export function searchSize(
  sizes: Sizes,
  question: Question,
  onProgress: OnProgress,
  powers: Powers,
): SolvedSize | Unanswered {
  const { start, at } = scaleOf(sizes, question.vary, powers.step);
  const { following } = powers;
  const known = new Map<number, number>();
  const isWithinLimits = (steps: number) => steps <= DESIGN_LIMITS.participants && powers.allows(at(steps));
  // The search strides out and then halves its way back.
  const countTry = tries(2 * Math.log2(2 * start) + following, onProgress);
  const powerAt = (steps: number) => {
    if (!known.has(steps)) countTry();
    const power = known.get(steps) ?? powers.power(at(steps));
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

type Search = (onProgress: OnProgress) => SolvedSize | Unanswered;

/** The size with borrowing beside that without, if there is such a trial. */
export function compareSizes(
  search: Search,
  plain: Search | undefined,
  onProgress: OnProgress,
): Answers["sampleSize"] {
  const begin = stages(plain ? 2 : 1, onProgress);
  const own = search(begin());
  if ("reason" in own || !plain) return own;
  const noBorrowing = plain(begin());
  if ("reason" in noBorrowing) return { ...own, noBorrowing };
  const [needed, without] = [
    amountOf(borrowingArm(own.design)!),
    amountOf(borrowingArm(noBorrowing.design)!),
  ];
  const saved = own.design.effect ? 1 - needed / without : without - needed;
  return { ...own, noBorrowing, saved: Number(saved.toPrecision(6)) };
}

export function solveSampleSize(
  { design: stated, success }: Design,
  own: Trial,
  plain: Trial | undefined,
  question: Question,
  onProgress: OnProgress,
): Answers["sampleSize"] {
  function searchOf(trial: Trial): Search {
    const truth = assume(trial, question.truth);
    return (onward) =>
      searchSize(stated, question, onward, {
        following: trial.endpoint.discrete ? FOLLOWING : 0,
        allows: (sizes) => !excessIn(resized(trial, sizes), truth.reach),
        power: (sizes) => chancesOf(resized(trial, sizes), success, [truth], "solve.sampleSize.truth")[0]!,
      });
  }
  return compareSizes(searchOf(own), plain && searchOf(plain), onProgress);
}
