import { partnerOf } from "../contrasts/branches";
import { type Contrast, gapOf } from "../contrasts/contrast";
import { average, type Distribution, quantile } from "../distributions/distribution";
import { componentFrom, familyOf, linkFor, mixtureFrom } from "../distributions/from-spec";
import type { Link } from "../distributions/link";
import { valueOf } from "../distributions/quantity";
import { integrate } from "../numerics/quadrature";
import { clamp } from "../numerics/special";
import type { Criterion, ProperSpec } from "../schema/types";
import { checkReach, excessIn, type Reach, type Region, regionOf } from "./region";
import type { TrueParameter } from "./sampling";
import type { Trial } from "./trial";
import type { Span, TrueValue, Truth } from "./types";

/** A truth, ready to be put to a region. */
export type Assumption = {
  reach: Reach;
  chance(region: Region): number;
  /** Whether the control and the effect can add up to a value that the treatment arm cannot have. */
  overshoots?: boolean;
};

/** The probability that a true distribution's reach leaves out on each side. */
const LEFT_OUT = 1e-10;

/** A probability or rate of exactly 0, or a probability of 1, is as good as one this far out. */
const bounded = (theta: number) => (Number.isFinite(theta) ? theta : Math.sign(theta) * 700);

const parameterOf = (value: TrueValue, link: Link): TrueParameter =>
  typeof value === "number" ? bounded(link.toLink(value)) : mixtureFrom(value, componentFrom);

const reachOf = (parameter: TrueParameter): Span =>
  typeof parameter === "number"
    ? { from: parameter, to: parameter }
    : { from: quantile(parameter, LEFT_OUT), to: quantile(parameter, 1 - LEFT_OUT) };

/** The mean of a probability. One is added to it, so that the rule cannot stop where the probability is still 0. */
function meanOver(parameter: TrueParameter, { from, to }: Span, chance: (theta: number) => number): number {
  if (typeof parameter === "number") return chance(parameter);
  return average(parameter, (part) => {
    const logF = (theta: number) => part.logDensity(theta) + Math.log1p(chance(clamp(theta, from, to)));
    return Math.max(Math.expm1(integrate(logF, part.landmarks)), 0);
  });
}

/** An effect's distribution on its own link scale, and the gap that each value there stands for. */
function effectFrom(spec: ProperSpec, contrast: Contrast): [Distribution, (theta: number) => number] {
  const [family, { response }] = [familyOf(spec), linkFor(spec)];
  const gapAt = (theta: number) => (family === "normal" ? theta : gapOf(contrast, valueOf(response, theta)));
  return [mixtureFrom(spec, componentFrom), gapAt];
}

/** The treatment's true value follows from the control's and the effect, which are drawn independently. */
function withEffect({ contrast }: Trial, control: TrueParameter, given: TrueValue): Assumption {
  const [effect, gapAt] =
    typeof given === "number" ? [gapOf(contrast, given), (gap: number) => gap] : effectFrom(given, contrast);
  const [controls, effects] = [reachOf(control), reachOf(effect)];
  const from = partnerOf(contrast, gapAt(effects.from)).at(controls.from);
  const to = partnerOf(contrast, gapAt(effects.to)).at(controls.to);
  const isDrawn = typeof control !== "number" || typeof effect !== "number";
  return {
    reach: { control: controls, treatment: { from: bounded(from), to: bounded(to) } },
    overshoots: isDrawn && !Number.isFinite(to - from),
    chance: (region) =>
      meanOver(effect, effects, (value) => {
        const partner = partnerOf(contrast, gapAt(value));
        return meanOver(control, controls, (theta) => region.chance(theta, bounded(partner.at(theta))));
      }),
  };
}

export function assume(trial: Trial, { control, treatment, effect }: Truth): Assumption {
  const { link } = trial.endpoint;
  const own = parameterOf(control ?? effect ?? treatment!, link);
  if (trial.treatment && treatment === undefined) return withEffect(trial, own, effect!);
  const other = treatment === undefined ? own : parameterOf(treatment, link);
  return {
    reach: { control: reachOf(own), treatment: reachOf(other) },
    chance: (region) => region.chance(own, other),
  };
}

export function jointReach(assumptions: Assumption[]): Reach {
  const cover = (arm: keyof Reach): Span => {
    let [from, to] = [Infinity, -Infinity];
    for (const { reach } of assumptions) {
      from = Math.min(from, reach[arm].from);
      to = Math.max(to, reach[arm].to);
    }
    return { from, to };
  };
  return { control: cover("control"), treatment: cover("treatment") };
}

/** The probability of success under each assumption. `path` names their field, should one pass a limit. */
export function chancesOf(
  trial: Trial,
  criteria: Criterion[],
  assumptions: Assumption[],
  path: string,
): number[] {
  if (assumptions.length === 0) return [];
  const reach = jointReach(assumptions);
  if (excessIn(trial, reach) && assumptions.length > 1) {
    for (const [index, own] of assumptions.entries()) checkReach(trial, own.reach, `${path}.${index}`);
    return assumptions.flatMap((own) => chancesOf(trial, criteria, [own], path));
  }
  checkReach(trial, reach, path);
  const region = regionOf(trial, criteria, reach);
  return assumptions.map((own) => own.chance(region));
}
