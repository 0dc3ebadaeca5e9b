import { Beta } from "../../distributions/beta";
import { type Distribution, FLAT, only, type Prior } from "../../distributions/distribution";
import { priorFrom } from "../../distributions/from-spec";
import { Gamma } from "../../distributions/gamma";
import { count } from "../../endpoints/count";
import { METHODS } from "../../methods";
import { kernelsFor, precisionPrior } from "../../methods/commensurate/kernel";
import { reportDiscrepancy } from "../../methods/commensurate/report";
import type { Borrowed, History, Reporting } from "../../methods/method";
import { pooledPosterior, posteriorOf } from "../../methods/power";
import type { Landmark } from "../../numerics/coordinate";
import { logistic, sum } from "../../numerics/special";
import type { BorrowingReport } from "../../result";
import type { MethodSpec, PriorSpec } from "../../schema/types";
import type { SurvivalArm } from "../types";
import { commensurateHazard, gammaHazard } from "./gamma-hazard";
import { type HazardPrior, remembered } from "./hazard";
import { tabulatedHazard } from "./tabulated-hazard";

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
type Spec<Name extends MethodSpec["method"]> = Extract<MethodSpec, { method: Name }>;

const historiesOf = ({ cuts, historical }: Past, keepsEmpty: boolean): History[] =>
  Array.from({ length: cuts.length + 1 }, (_, interval) => ({
    endpoint: count,
    studies: historical
      .map(({ events, exposure }) => ({ events: events[interval]!, exposure: exposure[interval]! }))
      .filter(({ exposure }) => keepsEmpty || exposure > 0),
  }));

/** Each interval's prior by itself, as the method gives it for a count. A list of discounts needs every study kept. */
export const borrowEach = (spec: MethodSpec, past: Past): Borrowed[] =>
  historiesOf(past, spec.method === "power").map((history) => METHODS[spec.method].borrow(spec, history));

export function proper(prior: Prior): Distribution {
  if (prior === FLAT) throw new TypeError("A hazard's prior is proper.");
  return prior;
}

const gammasOf = (prior: Prior): Distribution<Gamma> =>
  proper(prior).map(({ logWeight, component }) => {
    if (!(component instanceof Gamma)) throw new TypeError("A conjugate hazard is a mixture of gammas.");
    return { logWeight, component };
  });

const conjugate = (prior: Prior) => gammaHazard(gammasOf(prior));

const fixed = (priors: HazardPrior[]): Baseline => ({ at: () => priors });

function normalizedPower(
  { initial, discountPrior: { a, b } }: Spec<"normalizedPower">,
  past: Past,
): Baseline {
  const start = priorFrom(initial);
  const histories = historiesOf(past, false);
  const prior = new Beta(a, b);
  const allEvents = sum(past.historical.flatMap(({ events }) => events));
  // Under conflict the discount falls until the history is worth about one event.
  const landmarks = [prior.landmarks[0], { centre: -Math.log1p(allEvents), scale: 1.5 }];
  return {
    setting: {
      name: "discount",
      prior: only(prior),
      landmarks,
      lowest: -200,
      highest: 40,
      ratePerInterval: 0,
    },
    at: remembered((logit) =>
      histories.map(({ endpoint, studies }) => {
        const evidence = endpoint.pool(studies.map((arm) => ({ arm, discount: logistic(logit) })));
        return conjugate(posteriorOf(start, evidence));
      }),
    ),
  };
}

function commensurate(spec: Spec<"commensurate">, past: Past): Baseline {
  const { initial, precision } = spec;
  const pooled = historiesOf(past, false).map((history) => gammasOf(pooledPosterior(initial, history)));
  const widened = pooled.map(commensurateHazard);
  const at = (logPrecision: number) => widened.map((by) => by(Math.exp(-logPrecision / 2)));
  const report = (interval: number, reporting: Reporting) =>
    reportDiscrepancy(kernelsFor(precision), pooled[interval]!, count.link, spec, reporting);
  if (typeof precision === "number") return { ...fixed(at(Math.log(precision))), report };
  const prior = precisionPrior(precision);
  // Under conflict the precision falls until it allows a discrepancy of about 1.
  const landmarks = [...prior.flatMap(({ component }) => component.landmarks), { centre: 0, scale: 1.5 }];
  return {
    setting: { name: "precision", prior, landmarks, lowest: -80, highest: 60, ratePerInterval: 0.5 },
    at: remembered(at),
    report,
  };
}

export function baselineFor(spec: MethodSpec, past: Past): Baseline {
  if (spec.method === "normalizedPower") return normalizedPower(spec, past);
  if (spec.method === "commensurate") return commensurate(spec, past);
  const borrowed = borrowEach(spec, past);
  if (spec.method !== "map") return fixed(borrowed.map(({ prior }) => conjugate(prior)));
  return {
    ...fixed(borrowed.map(({ prior }) => tabulatedHazard(proper(prior)[0]!.component))),
    report: (interval, reporting) => borrowed[interval]!.report!(reporting),
  };
}

/** The same stated prior in every interval. */
export const statedBaseline = (prior: PriorSpec, past: Past): Baseline =>
  baselineFor({ method: "given", prior }, past);
