import { partnerOf } from "../contrasts/branches";
import type { Distribution } from "../distributions/distribution";
import { AccuracyError } from "../numerics/accuracy-error";
import { crossings } from "../numerics/crossings";
import { gaussRule, PANEL_SPAN, type Rule } from "../numerics/gauss";
import { quickNormalBelow } from "../numerics/normal-table";
import { type Piecewise, piecewise } from "../numerics/piecewise";
import { solveIncreasing } from "../numerics/solve";
import { clamp, probit } from "../numerics/special";
import { boundOf } from "../report/inference";
import type { Criterion } from "../schema/types";
import { controlPriors, observeControl } from "./control-parts";
import { type Atoms, latticeFor } from "./lattice";
import { isConjugateNormal, NormalAtoms } from "./normal-atoms";
import { outcomeSpread } from "./sampling";
import type { Trial } from "./trial";
import type { Span } from "./types";

/** Of the boundary, in the treatment's standard errors. */
const TOLERANCE = 1e-5;

const errorsOf = ({ endpoint, control, treatment }: Trial) =>
  [control!, treatment!].map((size) => outcomeSpread(endpoint, size, 0).sd) as [number, number];

function controlAtoms(trial: Trial, span: Span, gap: number): Atoms[] {
  const priors = controlPriors(trial);
  if (priors.every(isConjugateNormal))
    return priors.map((prior) => new NormalAtoms(prior, errorsOf(trial)[0]));
  return priors.map((prior) => {
    const lattice = latticeFor(trial, prior as Distribution, span, partnerOf(trial.contrast, gap));
    if (!lattice) throw new AccuracyError("the posteriors are too narrow for the range of outcomes");
    return lattice;
  });
}

/** P(sign · (treatment − control − gap) > 0) */
function tailBetween(treatment: NormalAtoms, control: Atoms, gap: number, sign: number): number {
  const { weights, centres, variances } = control;
  let sum = 0;
  for (let own = 0; own <= treatment.last; own++) {
    const centre = treatment.centres[own]! - gap;
    const variance = treatment.variances[own]!;
    const share = treatment.weights[own]!;
    for (let atom = control.first; atom <= control.last; atom++) {
      const sd = Math.sqrt(variances ? variance + variances[atom]! : variance);
      sum += share * weights[atom]! * quickNormalBelow((sign * (centre - centres[atom]!)) / sd);
    }
  }
  return sum;
}

function momentsOf(parts: Atoms[], shares: Float64Array, near: number): { mean: number; variance: number } {
  let [first, second] = [0, 0];
  for (let part = 0; part < parts.length; part++) {
    const atoms = parts[part]!;
    for (let atom = atoms.first; atom <= atoms.last; atom++) {
      const weight = shares[part]! * atoms.weights[atom]!;
      const distance = atoms.centres[atom]! - near;
      first += weight * distance;
      second += weight * (distance * distance + (atoms.variances?.[atom] ?? 0));
    }
  }
  return { mean: near + first, variance: Math.max(second - first * first, 0) };
}

/** The treatment mean at which a criterion's verdict turns, as a function of the control mean. */
export function normalBoundary(trial: Trial, criterion: Criterion, span: Span): Piecewise {
  const [gap, side] = boundOf(criterion);
  const [controlSe, treatmentSe] = errorsOf(trial);
  const parts = controlAtoms(trial, span, gap);
  const treatment = new NormalAtoms(trial.treatmentPrior, treatmentSe);
  // The boundary lies this many standard deviations above the gap. The smaller tail is the one that is computed.
  const z = (side === "above" ? 1 : -1) * probit(criterion.probability);
  const sign = z > 0 ? -1 : 1;

  let shares: Float64Array;
  const distance = (outcome: number) => {
    treatment.observe(outcome);
    let tail = 0;
    for (let part = 0; part < parts.length; part++)
      tail += shares[part]! * tailBetween(treatment, parts[part]!, gap, sign);
    return sign * probit(tail) - z;
  };
  const turnAt = (outcome: number) => {
    shares = observeControl(trial, parts, outcome);
    const { mean, variance } = momentsOf(parts, shares, outcome);
    const scale = Math.sqrt(variance + treatmentSe * treatmentSe);
    return solveIncreasing(distance, { centre: mean + gap + z * scale, scale }, (1e-7 * treatmentSe) / scale);
  };
  return piecewise(turnAt, span, PANEL_SPAN * controlSe, TOLERANCE * treatmentSe);
}

/** A rule over the control mean with an edge wherever two boundaries cross, and fine enough for the steepest. */
export function ruleAlong(trial: Trial, boundaries: Piecewise[], treatment: Span): Rule {
  const [controlSe, treatmentSe] = errorsOf(trial);
  const ascending = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);
  const joints = ascending(boundaries.flatMap(({ edges }) => edges));
  const probes = boundaries.length > 1 ? [...gaussRule(joints).points] : [];
  const kinks = boundaries.flatMap((one, index) =>
    boundaries
      .slice(0, index)
      .flatMap((other) => crossings((x) => (one.at(x) - other.at(x)) / treatmentSe, probes)),
  );

  const rise = (start: number, end: number) =>
    Math.max(
      ...boundaries.map((boundary) => {
        const [a, b] = [boundary.at(start), boundary.at(end)];
        return Math.abs(clamp(b, treatment.from, treatment.to) - clamp(a, treatment.from, treatment.to));
      }),
    );
  const edges = [joints[0]!];
  const add = (start: number, end: number): void => {
    const middle = (start + end) / 2;
    const steepest = 2 * Math.max(rise(start, middle), rise(middle, end));
    const pieces = Math.ceil(Math.hypot((end - start) / controlSe, steepest / treatmentSe) / PANEL_SPAN);
    if (pieces <= 1 || end - start < 1e-9 * controlSe) edges.push(end);
    else
      for (let piece = 1; piece <= pieces; piece++)
        add(edges.at(-1)!, start + ((end - start) * piece) / pieces);
  };
  for (const end of ascending([...joints, ...kinks]).slice(1)) add(edges.at(-1)!, end);
  return gaussRule(edges);
}
