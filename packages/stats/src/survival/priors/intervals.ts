// What a method builds the prior of each interval's hazard from.
import { type Distribution, FLAT, type Prior } from "../../distributions/distribution";
import { Gamma } from "../../distributions/gamma";
import { count } from "../../endpoints/count";
import type { Borrowed, History, Reporting } from "../../methods/method";
import { priorKey, shared } from "../../methods/shared";
import type { Landmark } from "../../numerics/coordinate";
import type { BorrowingReport } from "../../result";
import type { MethodSpec } from "../../schema/types";
import type { SurvivalArm } from "../types";
import { gammaHazard } from "./gamma-hazard";
import type { HazardPrior } from "./hazard";

/** An unknown that all intervals share: the logit of a discount, or the logarithm of a precision. */
export type Setting = {
  name: "discount" | "precision";
  prior: Distribution;
  landmarks: Landmark[];
  /** Outside these, the hazards' priors no longer change in any way that shows. */
  lowest: number;
  highest: number;
  /** Below the lowest, each interval with events still makes the evidence fall at this rate. */
  ratePerInterval: number;
};

/** The prior of the control arm's hazards. Given the setting, if there is one, the intervals are independent. */
export type Baseline = {
  setting?: Setting;
  at(setting: number): HazardPrior[];
  /** What the history alone says of one interval. */
  report?(interval: number, reporting: Reporting): BorrowingReport;
};

export type Past = { cuts: number[]; historical: SurvivalArm[] };

export const historiesOf = ({ cuts, historical }: Past, keepsEmpty: boolean): History[] =>
  Array.from({ length: cuts.length + 1 }, (_, interval) => ({
    endpoint: count,
    studies: historical
      .map(({ events, exposure }) => ({ events: events[interval]!, exposure: exposure[interval]! }))
      .filter(({ exposure }) => keepsEmpty || exposure > 0),
  }));

/** Each interval's prior by itself, as the method gives it for a count. A list of discounts needs every study kept. */
export const borrowByInterval = <Spec extends MethodSpec>(
  method: { borrow(spec: Spec, history: History): Borrowed },
  spec: Spec,
  past: Past,
): Borrowed[] =>
  shared(
    () => priorKey(spec, "intervals", past.cuts, past.historical),
    () => historiesOf(past, "discount" in spec).map((history) => method.borrow(spec, history)),
  );

export function proper(prior: Prior): Distribution {
  if (prior === FLAT) throw new TypeError("A hazard's prior is proper.");
  return prior;
}

export const gammasOf = (prior: Prior): Distribution<Gamma> =>
  proper(prior).map(({ logWeight, component }) => {
    if (!(component instanceof Gamma)) throw new TypeError("A conjugate hazard is a mixture of gammas.");
    return { logWeight, component };
  });

export const conjugate = (prior: Prior) => gammaHazard(gammasOf(prior));

export const fixed = (priors: HazardPrior[]): Baseline => ({ at: () => priors });
