import type { Maybe } from "../distributions/component";
import { bulkOf, type Distribution, logDensity, tail } from "../distributions/distribution";
import { componentFrom, mixtureFrom } from "../distributions/from-spec";
import type { Link } from "../distributions/link";
import { ifItExists } from "../distributions/moments";
import { Tabulated } from "../distributions/tabulated";
import { collect } from "../numerics/collect";
import { quadrature } from "../numerics/quadrature";
import { sum } from "../numerics/special";
import type { MixtureSpec } from "../schema/types";
import { Candidate, type Target } from "./candidate";
import { type ConjugateFamily, familyFor } from "./families";

const MOST_COMPONENTS = 4;
/** A divergence that needs no further component, and one that is worth more than a shape below 1 would gain. */
const CLOSE = 5e-4;
const ADEQUATE = 5e-3;
const MOST_STEPS = 40;
/** The share of each tail that the fit ignores, and that share where no mixture can follow the tails. */
const IGNORED = 1e-6;
const IGNORED_IF_HEAVY = 1e-3;
/** In widths of the prior. */
const FARTHEST = 1e4;

type Node = { x: number; mass: number; log: number };

function nodesOf(prior: Distribution): Node[] {
  const { component } = prior[0]!;
  const { nodes, logTotal, step } =
    prior.length === 1 && component instanceof Tabulated
      ? component.quadrature
      : quadrature(
          (theta) => logDensity(prior, theta),
          prior.flatMap((part) => part.component.landmarks),
        );
  return collect(nodes, ({ x, log, logMass }) => ({
    x,
    mass: step * Math.exp(logMass - logTotal),
    log: log - logTotal,
  }));
}

function targetOf(nodes: Node[], family: ConjugateFamily, origin: number, size: number): Target {
  // A member of about the prior's size keeps its digits in any units.
  const reference = componentFrom(family.spec(origin, size));
  const total = sum(collect(nodes, ({ mass }) => mass));
  const [logTotal, atOrigin] = [Math.log(total), reference.logDensity(origin)];
  const points = collect(nodes, ({ x, mass, log }) => ({
    mass: mass / total,
    logDensity: log - logTotal,
    distance: x - origin,
    bend: (reference.logDensity(x) - atOrigin) / size,
  }));
  return { family, origin, points };
}

/** Levenberg–Marquardt, until a step gains under a hundredth of what is left. */
function improve(start: Candidate): Candidate {
  let [best, damping] = [start, 0.003];
  let stepWith = best.stepper();
  for (let count = 0; count < MOST_STEPS; count++) {
    const next = stepWith(damping);
    const gain = best.divergence - next.divergence;
    if (!(gain >= 0)) {
      damping *= 8;
      continue;
    }
    best = next;
    if (gain < 0.01 * best.divergence + (next.divergence < CLOSE ? 2e-5 : 0)) break;
    damping /= 4;
    stepWith = best.stepper();
  }
  return best;
}

/** Replaces the member that fits worst by a narrower and a wider one, set a little apart. */
function split(candidate: Candidate, target: Target): Candidate {
  const worst = candidate.worst();
  const { logWeight, mode, logSize } = worst;
  const apart = 0.1 * candidate.widthOf(worst);
  return new Candidate(target, [
    ...candidate.members.filter((member) => member !== worst),
    { logWeight: logWeight + Math.log(0.65), mode: mode - apart, logSize: logSize + 0.8 },
    { logWeight: logWeight + Math.log(0.35), mode: mode + apart, logSize: logSize - 0.8 },
  ]);
}

const specOf = ({ members }: Candidate, family: ConjugateFamily): MixtureSpec => ({
  family: "mixture",
  components: members
    .map(({ logWeight, mode, logSize }) => ({
      weight: Math.exp(logWeight),
      ...family.spec(mode, Math.exp(logSize)),
    }))
    .sort((a, b) => b.weight - a.weight),
});

/** Such a shape has an infinite density at one end of the scale, and can leave a mixture without an ELIR. */
const hasSmallShape = ({ components }: MixtureSpec) =>
  components.some(
    (part) =>
      part.family !== "normal" && (part.family === "beta" ? Math.min(part.a, part.b) : part.shape) <= 1,
  );

function grow(target: Target, first: Candidate): Candidate {
  const isSmall = (candidate: Candidate) => hasSmallShape(specOf(candidate, target.family));
  let best = improve(first);
  while (best.divergence > CLOSE && best.members.length < MOST_COMPONENTS) {
    const next = improve(split(best, target));
    if (!(next.divergence < best.divergence)) break;
    if (best.divergence < ADEQUATE && isSmall(next) && !isSmall(best)) break;
    best = next;
  }
  return best;
}

/** The gap between two distribution functions peaks where the densities cross. */
function largestGap(prior: Distribution, mixture: Distribution, nodes: Node[], residuals: number[]): number {
  const crossings = nodes.flatMap(({ x }, i) => {
    const [here, next] = [residuals[i]!, residuals[i + 1]];
    if (i === 0 || next === undefined) return [x];
    return here > 0 === next > 0 ? [] : [x + ((nodes[i + 1]!.x - x) * here) / (here - next)];
  });
  return Math.max(...crossings.map((x) => Math.abs(tail(prior, x, "below") - tail(mixture, x, "below"))));
}

export type FittedMixture = { spec: MixtureSpec; divergence: Maybe; largestGap: number };

/** The fewest conjugate components, up to four, that come close to a prior in Kullback–Leibler divergence. */
export function fitMixture(exact: Distribution, link: Link): FittedMixture {
  const prior = exact.map(({ logWeight, component }) => ({
    logWeight,
    component: component.bulk ?? component,
  }));
  const family = familyFor(link);
  const isLight = prior.every(({ component }) => ifItExists(component, ...family.needs, () => true) === true);
  const ignored = isLight ? IGNORED : IGNORED_IF_HEAVY;
  const { centre, scale } = bulkOf(prior);
  const nodes = nodesOf(prior).filter(({ mass }) => mass > 0);
  let below = 0;
  const kept = nodes.filter(({ x, mass }) => {
    below += mass;
    const isNear = (isLight || Math.abs(x - centre) < FARTHEST * scale) && x - centre < family.reach;
    return below > ignored && below - mass < 1 - ignored && isNear;
  });

  const size = 1 / (scale * scale * Math.exp(link.response.scale.boundedAbove ? link.logSlope(centre) : 0));
  const target = targetOf(kept, family, centre, size);
  const spread = sum(target.points.map(({ mass, bend }) => -2 * mass * bend));
  const best = grow(
    target,
    new Candidate(target, [{ logWeight: 0, mode: centre, logSize: -Math.log(spread) }]),
  );
  const spec = specOf(best, family);
  return {
    spec,
    divergence: isLight
      ? Math.max(new Candidate(targetOf(nodes, family, centre, size), best.members).divergence, 0)
      : { reason: "It is infinite, because no such mixture has tails as heavy as the prior's." },
    largestGap: largestGap(prior, mixtureFrom(spec, componentFrom), kept, best.residuals),
  };
}
