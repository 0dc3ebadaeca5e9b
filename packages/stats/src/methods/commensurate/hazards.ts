import { count } from "../../endpoints/count";
import { commensurateHazard } from "../../survival/priors/gamma-hazard";
import { remembered } from "../../numerics/remembered";
import { type Baseline, fixed, gammasOf, historiesOf, type Past } from "../../survival/priors/intervals";
import type { Reporting } from "../method";
import { pooledPosterior } from "../pooling";
import type { CommensurateSpec } from "./definition";
import { kernelsFor, precisionPrior } from "./kernel";
import { reportDiscrepancy } from "./report";

/** One precision serves all intervals, and each has its own discrepancy. */
export function hazards(spec: CommensurateSpec, past: Past): Baseline {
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
