import { type Decays, FAST, isOpenEnded, type Likelihood } from "../../distributions/component";
import { Tabulated } from "../../distributions/tabulated";
import { AccuracyError } from "../../numerics/accuracy-error";
import type { Peaked } from "../../numerics/bell";
import { collect } from "../../numerics/collect";
import type { Landmark } from "../../numerics/coordinate";
import { LOG_SQRT_2PI, normalBelow } from "../../numerics/special";
import { Refusal } from "../../schema/refusal";
import type { NormalSpec } from "../../schema/types";
import type { History } from "../method";
import { heterogeneityPosterior } from "./heterogeneity";
import type { HeterogeneityPrior } from "./heterogeneity-prior";
import { DROP, heaviestOf, type Integrand, isClose, type Node, posteriorMass, Rule, type Sum } from "./rule";
import { exactSlices, NormalSlice, type Slice } from "./slice";
import { LINK_DETAIL } from "./study";

const MOST_REFINEMENTS = 4;
/** A value that is treated as known gets this share of the smallest other scale as its standard error. */
const KNOWN_SHARE = 1e-5;
const LIGHT_TAILS: Decays = { below: FAST, above: FAST };

function estimatesOf(likelihoods: Likelihood[], scales: number[]): Landmark[] {
  const estimates = collect(likelihoods, ({ landmark }) => landmark);
  const known = estimates.filter(({ scale }) => scale === 0).map(({ centre }) => centre);
  if (known.length === 0) return estimates;
  const spread = Math.max(...known) - Math.min(...known);
  if (known.length > 1 && spread === 0) {
    const message = `Must not treat one value as known (se 0) in several studies, which leaves no heterogeneity to estimate; got ${known[0]}.`;
    throw new Refusal([{ path: "historical", message }]);
  }
  const others = [spread, ...scales, ...estimates.map(({ scale }) => scale)].filter((scale) => scale > 0);
  return estimates.map(({ centre, scale }) => ({
    centre,
    scale: scale || KNOWN_SHARE * Math.min(...others),
  }));
}

/** The evidence were each study at its best: centred on the population mean, or as far on its level side as that can go. */
function mostEvidence(likelihoods: Likelihood[], estimates: Landmark[], { mean, sd }: NormalSpec) {
  const bounds = collect(likelihoods, (likelihood, index): ((tau: number) => number) => {
    const { centre, scale } = estimates[index]!;
    if (isOpenEnded(likelihood)) {
      const reach = Math.abs(centre - mean) + (8 + Math.sqrt(likelihoods.length)) * sd;
      return (tau) => Math.log(normalBelow(reach / tau));
    }
    const isNormal = likelihood.statistic?.kind === "normal";
    const logArea = isNormal ? -LOG_SQRT_2PI : likelihood.logAt(centre) + Math.log(scale);
    return (tau) => logArea - 0.5 * Math.log(scale * scale + tau * tau);
  });
  return (tau: number) => bounds.reduce((total, bound) => total + bound(tau), 0);
}

/** The normal random-effects model given the history, as a sum over slices of fixed heterogeneity. */
export class MetaAnalysis {
  /** How many studies have a peak in their likelihood. */
  readonly peaked: number;
  /** The posterior of log τ. */
  readonly heterogeneity: Tabulated;
  /** The slices that hold the posterior's mass and that of its moments. */
  readonly nodes: Node[];
  /** The sum of their weights times their evidence. */
  private readonly logTotal: number;
  private readonly step: number;
  private readonly rule: Rule;
  private readonly reach: number;
  /** Where each likelihood falls, if none has a peak. A density then ends in a cliff at one of them. */
  private readonly edges: Landmark[];

  constructor(
    { endpoint, studies }: History,
    meanPrior: NormalSpec,
    readonly prior: HeterogeneityPrior,
  ) {
    const likelihoods = collect(studies, (arm) => endpoint.observe(arm, "known").likelihood);
    const estimates = estimatesOf(likelihoods, [meanPrior.sd, prior.scale]);
    const normalAt = (tau: number) => new NormalSlice(estimates, meanPrior, tau);
    const sliceAt = endpoint.discrete ? exactSlices(likelihoods, meanPrior) : normalAt;
    const unit = Math.min(
      2 * Math.sqrt(normalAt(0).variance),
      ...estimates.map(({ scale }) => scale),
      prior.scale,
      endpoint.discrete ? LINK_DETAIL : Infinity,
    );
    this.peaked = likelihoods.filter((likelihood) => !isOpenEnded(likelihood)).length;
    this.edges = this.peaked === 0 ? estimates : [];
    this.rule = new Rule(sliceAt, prior, unit, studies.length);
    this.reach = this.rule.reach(mostEvidence(likelihoods, estimates, meanPrior));

    const { sum, heterogeneity } = this.refine(this.rule.sum(posteriorMass, this.reach), 0);
    this.nodes = sum.nodes;
    this.step = sum.step;
    this.logTotal = sum.logTotal;
    this.heterogeneity = heterogeneity;
  }

  /** Halves the step until the predictive's peak has settled too, and the evidence between the nodes is known. */
  private refine(plain: Sum, refinements: number): { sum: Sum; heterogeneity: Tabulated } {
    const { rule, reach, prior } = this;
    const { tau, slice } = heaviestOf(plain.nodes);
    const order = prior.isHeavy ? Math.min(this.peaked, 2) : 2;
    const typical = Math.hypot(tau, rule.unit);
    const withMoments: Integrand = (node) =>
      posteriorMass(node) + Math.log1p((node.tau / typical) ** 2) * (order / 2);
    const extended = rule.sum(withMoments, reach, plain.step);
    const atPeak = rule.sum(predictiveAt(slice.mean), reach, plain.step);
    if (extended.step === plain.step && atPeak.step === plain.step) {
      const nodes = [...new Set([...plain.nodes, ...extended.nodes])].sort((a, b) => a.u - b.u);
      const sum = { ...plain, nodes };
      // A long tail ends about where the second moment's integrand peaks.
      const edge = heaviestOf(extended.nodes, withMoments).tau;
      const heterogeneity = heterogeneityPosterior(sum, rule.unit, edge, prior, this.peaked);
      if (heterogeneity) return { sum, heterogeneity };
    }
    if (refinements === MOST_REFINEMENTS)
      throw new AccuracyError("two integration rules disagree about the heterogeneity");
    return this.refine(rule.sum(posteriorMass, reach, plain.step / 2), refinements + 1);
  }

  /** A slice's posterior probability. */
  shareOf(node: Node): number {
    return Math.exp(node.logWeight + node.slice.logEvidence - this.logTotal);
  }

  /** The logarithm of a posterior expectation, from whichever slices it needs. Its peaks lie below `reach`, or the posterior's do. */
  logExpectation(logF: Integrand, reach = 0): number {
    const { logTotal, step } = this.rule.sum(logF, Math.max(reach, this.reach));
    return logTotal - this.logTotal + Math.log(step / this.step);
  }

  /** The posterior of a quantity, from its density in each slice. It is right wherever there is mass, but not beyond. */
  marginal(densityIn: (slice: Slice) => Peaked, decays = LIGHT_TAILS): Tabulated {
    const logLeast = -DROP - Math.log(this.nodes.length);
    const nodes = this.nodes.filter((node) => this.shareOf(node) > Math.exp(logLeast));
    const densities = collect(nodes, ({ slice }) => densityIn(slice));
    const logWeights = collect(nodes, ({ logWeight }) => logWeight - this.logTotal);
    const floors = collect(
      densities,
      ({ landmark }, i) =>
        logLeast -
        1 -
        Math.log(landmark.scale + nodes[i]!.tau + Math.sqrt(nodes[i]!.slice.variance)) -
        logWeights[i]!,
    );
    const logDensity = (x: number) => {
      let total = 0;
      for (let i = 0; i < densities.length; i++) {
        const log = densities[i]!.logAt(x, floors[i]);
        if (log > floors[i]!) total += Math.exp(log + logWeights[i]!);
      }
      return Math.log(total);
    };
    const heaviest = densities[nodes.indexOf(heaviestOf(nodes))]!.landmark;
    const narrowest = densities.reduce(
      (best, { landmark }) => (landmark.scale < best.scale ? landmark : best),
      heaviest,
    );
    const gapTo = ({ centre }: Landmark) => Math.abs(centre - narrowest.centre);
    const cliff = this.edges.toSorted((a, b) => gapTo(a) - gapTo(b)).slice(0, 1);
    const table = new Tabulated(logDensity, [...cliff, narrowest, heaviest], decays);
    if (!isClose(table.logTotal + this.logTotal, this.logTotal))
      throw new AccuracyError("a distribution of the meta-analysis does not integrate to one");
    return table;
  }
}

/** The density of a new study's true value. A log-concave one is at most 1 over its standard deviation. */
export const predictiveAt =
  (theta: number): Integrand =>
  ({ tau, logWeight, slice }, floor) => {
    const most = logWeight + slice.logEvidence - 0.5 * Math.log(slice.variance + tau * tau);
    return most < floor ? most : logWeight + slice.predictive.logAt(theta, floor - logWeight);
  };
