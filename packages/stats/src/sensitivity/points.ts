import { logistic } from "../numerics/special";
import type { Analysis, MethodSpec } from "../schema/types";
import { dialsOf } from "./ranges";
import type { AxisName } from "./types";

/** Where a name is absent, the analysis keeps its own value. */
export type Point = Partial<Record<AxisName, number>>;

/** What one part of a robust prior leads to: the data's probability, and each criterion's. */
export type Judged = { logEvidence: number; probabilities: number[] };

/** Computes something once for each combination of the names that it depends on. */
export function dependingOn<Value>(
  names: AxisName[],
  compute: (point: Point) => Value,
): (point: Point) => Value {
  const known = new Map<string, Value>();
  return (point) => {
    const key = names.map((name) => point[name]).join();
    const value = known.get(key) ?? compute(point);
    known.set(key, value);
    return value;
  };
}

/** The names of the method's own settings, and the method with them at a point. */
export function methodSettings(analysis: Analysis) {
  const dials = dialsOf(analysis);
  const specAt = (point: Point) =>
    dials.reduce<MethodSpec>((changed, dial) => {
      const value = point[dial.vary];
      return value === undefined ? changed : dial.set(changed, value);
    }, analysis.borrowing);
  return { settings: dials.map(({ vary }) => vary), specAt };
}

export function weighParts(priorLogOdds: number, informative: Judged, vague: Judged): number[] {
  const share = logistic(priorLogOdds + informative.logEvidence - vague.logEvidence);
  return informative.probabilities.map(
    (own, index) => share * own + (1 - share) * vague.probabilities[index]!,
  );
}
