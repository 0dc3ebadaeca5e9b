import { only, quantile } from "./distributions/distribution";
import { componentFrom, linkFor, mixtureFrom } from "./distributions/from-spec";
import { Normal } from "./distributions/normal";
import { valueOf } from "./distributions/quantity";
import { ENDPOINTS } from "./endpoints";
import { probabilityBeyond } from "./methods/commensurate/implied";
import { HeterogeneityPrior } from "./methods/map/heterogeneity-prior";
import { solveIncreasing } from "./numerics/solve";
import { probit } from "./numerics/special";
import { confidenceInterval } from "./report/confidence-interval";
import { Remarks } from "./report/remarks";
import { describe, summarize } from "./report/variable";
import type { Estimate, Summary } from "./result";
import { Refusal } from "./schema/refusal";
import type { Arm, EndpointKind, HeterogeneitySpec, ProperSpec } from "./schema/types";

/** "With this probability, the current value is within this distance of a true historical value of `centre`." */
export type Statement = { endpoint: EndpointKind; centre: number; within: number; probability: number };

/** The fixed precision, on the link scale, that makes a statement on the response scale true. */
export function precisionFor({ endpoint, centre, within, probability }: Statement): number {
  const { link } = ENDPOINTS[endpoint];
  const refuse = (path: keyof Statement, message: string) => new Refusal([{ path, message }]);
  const theta = link.toLink(centre);
  if (!Number.isFinite(theta)) throw refuse("centre", `Must lie inside the outcome's range; got ${centre}.`);
  if (!(within > 0 && within < Infinity)) throw refuse("within", `Must be a positive number; got ${within}.`);
  if (!(probability > 0 && probability < 1)) throw refuse("probability", "Must lie between 0% and 100%.");

  const gaps = [centre - within, centre + within]
    .map((end) => Math.abs(link.toLink(end) - theta))
    .filter(Number.isFinite);
  if (gaps.length === 0)
    throw refuse("within", "Must be smaller: every possible value is within this distance.");
  if (gaps.length === 1 && probability <= 0.5) {
    throw refuse(
      "probability",
      "Must be above 50%: the distance reaches one end of the scale, which gives 50% already.",
    );
  }
  const excess = (logSd: number) =>
    probit(probabilityBeyond(only(new Normal(0, Math.exp(logSd))), link, centre, within)) -
    probit(1 - probability);
  const guess = Math.log(Math.min(...gaps) / probit((1 + probability) / 2));
  return Math.exp(-2 * solveIncreasing(excess, { centre: guess, scale: 0.5 }));
}

/** A valid, stated distribution's moments and quantiles. */
export function summarizePrior(spec: ProperSpec, level: number): Summary {
  return summarize(
    describe(mixtureFrom(spec, componentFrom), linkFor(spec).response),
    level,
    "prior",
    new Remarks(),
  );
}

/** One study's estimate and confidence interval: Clopper–Pearson, Garwood or normal. */
export const studyInterval = (kind: EndpointKind, arm: Arm, level: number): Estimate =>
  confidenceInterval(ENDPOINTS[kind], arm, level);

/** What a prior for the heterogeneity says about trials whose population mean is `centre`, on the response scale. */
export type HeterogeneityMeaning = {
  /** The between-study standard deviation at the prior's median, and at its quantile `level`. */
  typical: Spread;
  large: Spread;
};
/** With this standard deviation on the link scale, a share `level` of trials have true values in this range. */
export type Spread = { sd: number; lower: number; upper: number };

export function heterogeneityMeaning(
  kind: EndpointKind,
  prior: HeterogeneitySpec,
  centre: number,
  level: number,
): HeterogeneityMeaning {
  const { link } = ENDPOINTS[kind];
  const theta = link.toLink(centre);
  if (!Number.isFinite(theta)) {
    throw new Refusal([{ path: "centre", message: `Must lie inside the outcome's range; got ${centre}.` }]);
  }
  const spreadAt = (probability: number): Spread => {
    const sd = Math.exp(quantile(only(new HeterogeneityPrior(prior)), probability));
    const reach = sd * probit((1 + level) / 2);
    return { sd, lower: valueOf(link.response, theta - reach), upper: valueOf(link.response, theta + reach) };
  };
  return { typical: spreadAt(0.5), large: spreadAt(level) };
}
