import type { Partner } from "../contrasts/branches";
import type { Likelihood } from "../distributions/component";
import type { Distribution } from "../distributions/distribution";
import type { Landmark } from "../numerics/coordinate";
import { gaussRule, PANEL_SPAN } from "../numerics/gauss";
import { logSumExp } from "../numerics/special";
import type { Span } from "./types";

/** What one set of nodes on the control's link scale must resolve. */
export type Terrain = {
  prior: Distribution;
  /** At the lowest, a middle and the highest control outcome. */
  likelihoods: [Likelihood, Likelihood, Likelihood];
  /** The treatment's posterior at any one outcome: its curvature is the same at all. */
  treatment: Distribution;
  partner: Partner;
  /** For events: where a likelihood can turn from level to steep. Nothing is covered far beyond it. */
  core?: Span;
};

/** `isOpen` marks a side on which a posterior's tail goes on past the last edge. */
export type Panels = { edges: number[]; isOpen: [boolean, boolean] };

/** In logs: a share of the posterior that does not matter. */
export const DROP = 24;
const LANDMARK_SPAN = 4;
const CORE_WIDTH = 2.8;
const DETAIL = 1e-8;
const FARTHEST = 200;
const MOST_PANELS = 20_000;
/** The partner is singular at its limit, so panels shrink to this width around it. */
const LIMIT_SCALE = 1e-10;

type Probe = { theta: number; parts: number[]; prior: number; likelihood: number; partner: number };

/** The square of how many standard deviations a stretch spans, from how far its middle lies above the chord. */
const bulge = (start: number, middle: number, end: number) => Math.max(8 * middle - 4 * (start + end), 0);

function treatmentLoad(treatment: Distribution, start: number, middle: number, end: number): number {
  if (!Number.isFinite(end - start) || start === end) return 0;
  let load = 0;
  for (const { component } of treatment) {
    const halfway = component.logDensity((start + end) / 2);
    load = Math.max(load, bulge(component.logDensity(start), halfway, component.logDensity(end)));
  }
  const stretch = (2 * Math.max(Math.abs(middle - start), Math.abs(end - middle))) / Math.abs(end - start);
  return load * stretch * stretch;
}

/** How many standard deviations of the sharpest integrand a panel spans. */
function loadOf({ treatment }: Terrain, start: Probe, middle: Probe, end: Probe): number {
  let prior = 0;
  for (let part = 0; part < middle.parts.length; part++) {
    const first = start.parts[part]!;
    const log = middle.parts[part]!;
    const last = end.parts[part]!;
    const share = Math.max(first - start.prior, log - middle.prior, last - end.prior);
    if (share > -DROP) prior = Math.max(prior, bulge(first, log, last));
  }
  return Math.sqrt(
    prior +
      bulge(start.likelihood, middle.likelihood, end.likelihood) +
      treatmentLoad(treatment, start.partner, middle.partner, end.partner),
  );
}

/**
 * Whether halving the panel changes the mass of a tabulated prior near its peak. A meta-analysis of very large studies
 * has detail there that is finer than its width.
 */
function hidesDetail(prior: Distribution, start: number, end: number): boolean {
  const middle = (start + end) / 2;
  return prior.some(({ component }) => {
    const isNear = ({ centre }: Landmark) => Math.abs(centre - middle) < Math.abs(end - start);
    if (component.conjugate || !component.landmarks.some(isNear)) return false;
    const massOn = (edges: number[]) => {
      const { points, weights } = gaussRule(edges);
      return points.reduce(
        (sum, theta, node) => sum + weights[node]! * Math.exp(component.logDensity(theta)),
        0,
      );
    };
    return Math.abs(massOn([start, end]) - massOn([start, middle, end])) > DETAIL;
  });
}

/** The widest panel from θ that steps over no feature. Panels grow geometrically with their distance from one. */
function roomAt(theta: number, direction: number, landmarks: Landmark[], core?: Span): number {
  let room = core ? CORE_WIDTH + LANDMARK_SPAN * Math.max(core.from - theta, theta - core.to, 0) : Infinity;
  for (const { centre, scale } of landmarks) {
    const ahead = direction * (centre - theta);
    const clear = ahead > 0 ? ahead / (LANDMARK_SPAN + 1) : -ahead;
    room = Math.min(room, LANDMARK_SPAN * Math.max(scale, clear));
  }
  return room;
}

/** Edges in one direction from the middle, until the posterior of the extreme outcome has nothing left. */
function march(terrain: Terrain, direction: -1 | 1): { edges: number[]; isOpen: boolean } | undefined {
  const { prior, likelihoods, partner, core } = terrain;
  const [middling, extreme] = [likelihoods[1], likelihoods[1 + direction]!];
  const own = prior.flatMap(({ component }) => component.landmarks);
  const outermost = own.reduce((a, b) => (direction * (b.centre - a.centre) > 0 ? b : a));
  const landmarks = Number.isFinite(partner.limit)
    ? [...own, { centre: partner.limit, scale: LIMIT_SCALE }]
    : own;
  const probe = (theta: number): Probe => {
    const parts: number[] = [];
    for (const { logWeight, component } of prior) parts.push(logWeight + component.logDensity(theta));
    return {
      theta,
      parts,
      prior: logSumExp(parts),
      likelihood: middling.logAt(theta),
      partner: partner.at(theta),
    };
  };
  const logPeak = extreme.logAt(extreme.landmark.centre) + 1;

  const edges: number[] = [];
  let start = probe(middling.landmark.centre);
  let width = (PANEL_SPAN * middling.landmark.scale) / 2;
  let logEvidence = -Infinity;
  for (let tries = 0; tries < 2 * MOST_PANELS; tries++) {
    width = Math.min(width, roomAt(start.theta, direction, landmarks, core));
    const middle = probe(start.theta + (direction * width) / 2);
    const end = probe(start.theta + direction * width);
    const load = loadOf(terrain, start, middle, end);
    const spanned = width;
    width *= Math.min(Math.max((0.93 * PANEL_SPAN) / load, 0.2), 5);
    if (!(load <= PANEL_SPAN)) continue;
    if (hidesDetail(prior, start.theta, end.theta)) {
      width = spanned / 2;
      continue;
    }
    start = end;
    edges.push(end.theta);

    const logAtEnd = extreme.logAt(end.theta);
    logEvidence = Math.max(logEvidence, end.prior + logAtEnd + Math.log(spanned));
    const past = direction * (end.theta - outermost.centre);
    const logPriorLeft = past > 0 ? Math.min(end.prior + Math.log(past + outermost.scale), 0) : 0;
    const logLikelihoodLeft = direction * (end.theta - extreme.landmark.centre) > 0 ? logAtEnd : logPeak;
    if (logPriorLeft + logLikelihoodLeft < logEvidence - DROP) return { edges, isOpen: false };
    if (core && Math.max(core.from - end.theta, end.theta - core.to) > FARTHEST)
      return { edges, isOpen: true };
  }
  return undefined;
}

/** Panels on which Gauss's rule integrates every outcome's posterior. Absent if too many would be needed. */
export function panelsFor(terrain: Terrain): Panels | undefined {
  const [below, above] = [march(terrain, -1), march(terrain, 1)];
  if (!below || !above) return undefined;
  const edges = [...below.edges.reverse(), terrain.likelihoods[1].landmark.centre, ...above.edges];
  return { edges, isOpen: [below.isOpen, above.isOpen] };
}
