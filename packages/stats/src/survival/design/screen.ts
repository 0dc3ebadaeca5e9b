import { logDensity, quantile } from "../../distributions/distribution";
import { logSumExp, sum } from "../../numerics/special";
import { boundOf } from "../../report/inference";
import type { Criterion } from "../../schema/types";
import type { Judged } from "../../sensitivity/points";
import type { Baseline, Setting } from "../priors/intervals";
import type { HazardPrior, Observed } from "../priors/hazard";
import type { Trial } from "../trial";

/** Of the tables, in log exposure. */
const TABLE_STEP = 0.125;
/** The log density is followed until it has fallen by this much. */
const DEPTH = 13;
const MOST_NODES = 150;
const LEAST_EVENTS = 5;
/** A setting's nodes stay within these, and leave out this much of its prior at each end. */
const SETTING = { lowest: -14, highest: 16, tail: 1e-4 };
const GAUSS = [-Math.sqrt(0.6), 0, Math.sqrt(0.6)].map((node, index) => ({
  at: (node + 1) / 2,
  weight: index === 1 ? 4 / 9 : 5 / 18,
}));

/** The coefficients, from the constant up, of the cubic through a function's values at −1, 0, 1 and 2. */
function cubicThrough(f: (offset: number) => number): [number, number, number, number] {
  const [a, b, c, d] = [f(-1), f(0), f(1), f(2)];
  return [b, c - a / 3 - b / 2 - d / 6, (a + c) / 2 - b, (d - a) / 6 + (b - c) / 2];
}

/** Even nodes with their log prior masses. The last takes the upper tail, where the hazards' priors no longer change. */
function settingNodes({ prior, landmarks }: Setting, intervals: number) {
  const step = Math.min(0.8, 1.2 * Math.sqrt(2 / intervals), ...landmarks.map(({ scale }) => scale));
  const from = Math.max(
    Math.min(quantile(prior, SETTING.tail), ...landmarks.map(({ centre }) => centre - 3)),
    SETTING.lowest,
  );
  const top = quantile(prior, 1 - SETTING.tail);
  const count = Math.ceil((Math.min(top, SETTING.highest) - from) / step) + 1;
  if (!(count > 1 && count <= MOST_NODES)) return [];
  const massAt = (index: number) => logDensity(prior, from + index * step) + Math.log(step);
  const beyond = Array.from({ length: 4 * MOST_NODES }, (_, index) => massAt(count - 1 + index));
  return Array.from({ length: count }, (_, index) => ({
    value: from + index * step,
    logMass: index + 1 < count ? massAt(index) : logSumExp(beyond),
  }));
}

/**
 * A quick posterior under one prior for the hazards, from tables that all trials share. It is good to about three
 * digits, which settles every trial that is not close to a bound.
 */
export class Screen {
  private readonly logMasses: number[];
  private readonly priors: HazardPrior[][];
  /** By interval and events: at each cell of log exposure, the cubic of their log probability at each node. */
  private readonly tables: Map<number, { observed: Observed[]; cells: Map<number, Float64Array> }>[];
  private readonly totals: Float64Array;

  constructor(baseline: Baseline, intervals: number) {
    const nodes = baseline.setting ? settingNodes(baseline.setting, intervals) : [{ value: 0, logMass: 0 }];
    this.logMasses = nodes.map(({ logMass }) => logMass);
    this.priors = nodes.map(({ value }) => baseline.at(value));
    this.tables = Array.from({ length: intervals }, () => new Map());
    this.totals = new Float64Array(nodes.length);
  }

  private cubics(interval: number, events: number, cell: number): Float64Array {
    const tables = this.tables[interval]!;
    let table = tables.get(events);
    if (!table) {
      table = { observed: this.priors.map((priors) => priors[interval]!.given(events)), cells: new Map() };
      tables.set(events, table);
    }
    let cubics = table.cells.get(cell);
    if (!cubics) {
      const around = (each: Observed) =>
        cubicThrough((offset) => each.logEvidence((cell + offset) * TABLE_STEP));
      table.cells.set(cell, (cubics = Float64Array.from(table.observed.flatMap(around))));
    }
    return cubics;
  }

  /** Leaves each node's share in `totals`. */
  private logJoint(trial: Trial, beta: number): number {
    const { totals } = this;
    totals.set(this.logMasses);
    const logExposures = trial.logExposures(beta);
    let own = trial.effectPrior!.logDensity(beta);
    for (let interval = 0; interval < logExposures.length; interval++) {
      const place = logExposures[interval]! / TABLE_STEP;
      if (place === -Infinity) continue;
      const cell = Math.floor(place);
      const { events, treated } = trial.intervals[interval]!;
      // How the events split between the arms, less a factor that every prior shares.
      own += treated * beta - events * logExposures[interval]!;
      const cubics = this.cubics(interval, events, cell);
      const t = place - cell;
      for (let node = 0, at = 0; node < totals.length; node++, at += 4)
        totals[node]! += cubics[at]! + t * (cubics[at + 1]! + t * (cubics[at + 2]! + t * cubics[at + 3]!));
    }
    let [peak, total] = [-Infinity, 0];
    for (let node = 0; node < totals.length; node++) peak = Math.max(peak, totals[node]!);
    for (let node = 0; node < totals.length; node++) total += totals[node] = Math.exp(totals[node]! - peak);
    totals[0]! /= total;
    return own + peak + Math.log(total);
  }

  /** The log density on an even grid that covers the peaks with the least and the most borrowing. */
  private march(trial: Trial, step: number): { start: number; values: number[] } | undefined {
    const ends = [...new Set([this.priors[0]!, this.priors.at(-1)!])];
    const centres = ends.map((priors) => trial.landmarkUnder(priors.map(({ guides }) => guides[0])).centre);
    let [start, peak] = [Math.min(...centres), -Infinity];
    const values: number[] = [];
    let atEdge = 0;
    const valueAt = (beta: number) => {
      const value = this.logJoint(trial, beta);
      if (value > peak) [peak, atEdge] = [value, this.totals.length > 1 ? this.totals[0]! : 0];
      return value;
    };
    const end = Math.max(...centres);
    while (
      values.length < MOST_NODES &&
      (start + (values.length - 1) * step < end || values.at(-1)! > peak - DEPTH)
    )
      values.push(valueAt(start + values.length * step));
    while (values.length < MOST_NODES && values[0]! > peak - DEPTH) values.unshift(valueAt((start -= step)));
    return values.length > 4 && values.length < MOST_NODES && atEdge < 1e-3 ? { start, values } : undefined;
  }

  /** Undefined for a trial that the tables do not suit. */
  judge(trial: Trial, criteria: Criterion[]): Judged | undefined {
    const treated = sum(trial.intervals.map((interval) => interval.treated));
    if (treated < LEAST_EVENTS || this.priors.length === 0) return undefined;
    // No prior for the control makes the posterior narrower than the treated events allow.
    const step = 1.2 / Math.sqrt(treated + trial.effectPrior!.sd ** -2);
    const grid = this.march(trial, step);
    if (!grid) return undefined;
    const { start, values } = grid;
    const peak = Math.max(...values);
    function mass(cell: number, share: number): number {
      const base = Math.min(Math.max(cell, 1), values.length - 3);
      const [a, b, c, d] = cubicThrough((offset) => values[base + offset]! - peak);
      let total = 0;
      for (const { at, weight } of GAUSS) {
        const t = cell - base + at * share;
        total += weight * Math.exp(a + t * (b + t * (c + t * d)));
      }
      return total * share;
    }
    let total = 0;
    const before = values.map((_, cell) => (total += cell > 0 ? mass(cell - 1, 1) : 0));
    const probabilities = criteria.map((criterion) => {
      const [ratio, side] = boundOf(criterion);
      const place = Math.min(Math.max((Math.log(ratio) - start) / step, 0), values.length - 1);
      const cell = Math.floor(place);
      const below = Math.min((before[cell]! + mass(cell, place - cell)) / total, 1);
      return side === "below" ? below : 1 - below;
    });
    const logEvidence = peak + Math.log(total * step);
    return Number.isFinite(logEvidence) ? { logEvidence, probabilities } : undefined;
  }
}
