import { clamp, probit } from "../numerics/special";
import { Remarks } from "../report/remarks";
import { boundOf, exceeds } from "../report/inference";
import { Refusal } from "../schema/refusal";
import type { TippingCurve } from "../sensitivity/types";
import { effectsOf, Reader, sampleOf } from "./inference";
import { parseRegression } from "./schema";
import { setUp } from "./set-up";
import { fixedSlice } from "./slices";
import type { RegressionData } from "./types";
import { counted } from "./words";

/** Closer together at the start, where a large history moves the result fastest. */
const DISCOUNTS = [0, 0.05, 0.15, 0.3, 0.5, 0.75, 1];
/** Participants times effective draws, at each discount. */
const MOST_WORK = 25_000_000;

const refusal = (message: string) => new Refusal([{ path: "", message }]);

/** A sampled probability can be 0 or 1. */
const probitOf = (probability: number) => probit(clamp(probability, 1e-6, 1 - 1e-6));

/** The success rule at a few discounts, each a fit on the same random numbers. Crossings lie between them, in probits. */
export function discountCurve(input: unknown, data: RegressionData): TippingCurve {
  const analysis = parseRegression(input);
  const { borrowing, success, level, regression } = analysis;
  if (borrowing.method !== "power" || !success) throw refusal("It needs a power prior and a success rule.");
  const { design } = setUp({ ...analysis, borrowing: { method: "power", discount: 1 } }, data);
  const rows = design.current.length + design.history.length;
  if (rows * regression.effectiveDraws > MOST_WORK) {
    const most = counted(Math.floor(MOST_WORK / regression.effectiveDraws), "participant");
    throw refusal(
      `Each point is a sampled fit, so it is traced for at most ${most}. Add scenarios with other discounts.`,
    );
  }
  const [own, ...others] = new Set([borrowing.discount].flat());
  const value = others.length === 0 ? own : undefined;
  const values = [...new Set([...DISCOUNTS, value ?? 1])]
    .filter((discount) => discount > 0 || design.hasBothArms)
    .sort((a, b) => a - b);
  const { of, isRatio } = effectsOf(design)[regression.target];
  const targets = values.map((discount) => {
    const model = design.model(
      discount > 0 ? design.historyRows.weight.map((weight) => weight * discount) : undefined,
    );
    const taken = sampleOf(design, model, [fixedSlice(model, 0)]);
    if (!taken.sampling.converged) throw refusal(`The fit at a discount of ${discount} has not converged.`);
    return new Reader(taken, level, new Remarks()).draws(of, isRatio);
  });
  const probabilities = success.map((criterion) =>
    targets.map((target) => target.tail(...boundOf(criterion))),
  );
  const holds = success.map(({ probability }, k) =>
    probabilities[k]!.map((each) => exceeds(each, probability)),
  );
  const crossings = success.map(({ probability }, k) =>
    values.slice(1).flatMap((to, i) => {
      if (holds[k]![i] === holds[k]![i + 1]) return [];
      const [before, after] = [i, i + 1].map(
        (at) => probitOf(probabilities[k]![at]!) - probitOf(probability),
      );
      return values[i]! + (to - values[i]!) * clamp(before! / (before! - after!) || 0, 0, 1);
    }),
  );
  // Each crossing turns one criterion.
  const isMetAfter = (discount: number) =>
    crossings.every((found, k) => holds[k]![0] === (found.filter((at) => at <= discount).length % 2 === 0));
  const edges = [...new Set(crossings.flat())].sort((a, b) => a - b);
  const metAtStart = isMetAfter(-1);
  return {
    vary: "discount",
    from: values[0]!,
    to: 1,
    logScale: false,
    whole: false,
    value,
    values,
    probabilities,
    crossings,
    tips: edges.flatMap((at, i) =>
      isMetAfter(at) === isMetAfter(edges[i - 1] ?? -1) ? [] : { value: at, metAbove: isMetAfter(at) },
    ),
    metAtStart,
  };
}
