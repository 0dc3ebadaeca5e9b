import { type DesignResult, formatFigure } from "@priorwork/stats/schema";
import {
  coveredSpan,
  type DesignDisplay,
  driftScale,
  exceedsLevel,
  formatBeside,
  formatStated,
  formatStatedPercent,
  formatValue,
  spanInWords,
  statedOn,
  truthInWords,
  withUnit,
} from "../wording";
import type { DesignSubject } from "./design-file";
import type { PlannedDesign } from "./types";

/** A design with its figures, as every page and document shows them. */
export type DesignView = {
  design: PlannedDesign;
  result: DesignResult;
  display: DesignDisplay;
  /** Whether its prior borrows at all. If not, there is nothing to set beside it. */
  borrows: boolean;
  isRobust: boolean;
  /** Of the intervals whose coverage and width are given. */
  level: number;
};

export const viewOf = (
  { plan, design, context }: DesignSubject,
  result: DesignResult,
  percent: boolean,
): DesignView => ({
  design,
  result,
  display: { ...context.measure, percent, landmarks: plan.model.landmarks },
  borrows: plan.model.borrowing.method !== "none",
  isRobust: plan.model.borrowing.robust !== undefined,
  level: plan.model.level,
});

/** What the figures take for granted, that they cover a single final look included. */
export function remarksOn({ result, display, isRobust }: DesignView): string[] {
  const remarks = new Set(result.notes.map(({ reason }) => reason));
  if (display.endpoint === "continuous" && !result.simulation)
    remarks.add("The standard deviations are taken as known.");
  const [events, duration] = [result.simulation?.events?.mean[0], result.simulation?.duration?.mean[0]];
  if (events !== undefined && duration !== undefined)
    remarks.add(
      `At the assumed truth, the analysis comes on average after ${withUnit(formatFigure(duration), display)}, with ${Math.round(events)} events.`,
    );
  if (isRobust && !result.noBorrowing)
    remarks.add(
      "No control data can test the history, so the vague part keeps its weight, which costs power.",
    );
  return [...remarks];
}

/** A probability of success, beside that of the same trial without borrowing if there is one. */
export type Chance = {
  name: string;
  truth: string;
  own: number;
  without?: number;
  judgedAgainst?: number;
  /** Says that it misses its target or passes its limit. */
  shortfall?: string;
  /** The Monte Carlo standard error of `own`, where it is simulated. */
  error?: number;
};

/** A simulated figure is flagged only when it is this many of its standard errors on the wrong side. */
const CLEARLY = 2;

/** Trials that all agree do not make a chance certain, so its error is then that of one trial's dissent. */
function errorOf({ result: { simulation } }: DesignView, chance: number): number | undefined {
  if (!simulation) return undefined;
  const rarer = Math.max(Math.min(chance, 1 - chance), 1 / simulation.trials);
  return Math.sqrt((rarer * (1 - rarer)) / simulation.trials);
}

/** "± 0.9", in percentage points; nothing for an exact figure. */
export const formatError = ({ error }: Chance): string =>
  error === undefined ? "" : `± ${(100 * error).toFixed(error < 0.001 ? 2 : 1)}`;

export const formatChance = (value: number | undefined, { judgedAgainst }: Chance): string =>
  value === undefined ? "–" : formatBeside(value, judgedAgainst);

/** The curves of the same trial without borrowing. */
export const comparisonOf = ({ result, borrows }: DesignView) =>
  borrows ? result.drift?.noBorrowing : undefined;

export const seriesNames = ({ borrows }: DesignView) =>
  ({ own: borrows ? "With borrowing" : "This design", without: "No borrowing" }) as const;

function chanceAt(view: DesignView, index: number) {
  const { result, borrows } = view;
  return {
    error: errorOf(view, result.success[index] ?? 0),
    own: result.success[index] ?? 0,
    without: borrows ? result.noBorrowing?.success[index] : undefined,
  };
}

function errorChances(view: DesignView): Chance[] {
  const { result, display } = view;
  const { drift } = result;
  if (!drift) return [];
  const { axis, history, worst, noDrift, nominal: judgedAgainst } = drift;
  const plain = comparisonOf(view);
  const scale = driftScale(display);
  const largest = { own: worst.typeOneError, without: plain?.worst.typeOneError, judgedAgainst };
  if (axis === "judged")
    return [{ name: "Type I error", truth: truthInWords({ effect: worst.at }, display), ...largest }];
  const name = display.endpoint === "timeToEvent" ? scale.name : "control";
  const span = `${name} ${spanInWords(coveredSpan(drift), scale)}`;
  const atWorst = { name: "Type I error at worst", truth: span, ...largest };
  if (noDrift === undefined || history === undefined) return [atWorst];
  const truth = `${name} ${formatValue(history, scale)}, as in the history`;
  return [
    { name: "Type I error at no drift", truth, own: noDrift, without: plain?.noDrift, judgedAgainst },
    atWorst,
  ];
}

/** Power, the type I error at no drift and at worst, and assurance. */
export function headlineChances(view: DesignView): Chance[] {
  const { design, display } = view;
  const { targetPower } = design;
  const chance = chanceAt(view, 0);
  const power = {
    name: "Power",
    truth: truthInWords(design.assumed, display),
    ...chance,
    judgedAgainst: targetPower,
    shortfall: exceedsLevel(targetPower, chance.own + CLEARLY * (chance.error ?? 0))
      ? `Below ${formatStatedPercent(targetPower)}`
      : undefined,
  };
  const errors = errorChances(view).map(({ judgedAgainst = 1, ...error }) => ({
    ...error,
    judgedAgainst,
    error: errorOf(view, error.own),
    shortfall: exceedsLevel(error.own - CLEARLY * (errorOf(view, judgedAgainst) ?? 0), judgedAgainst)
      ? `Above ${formatStatedPercent(judgedAgainst)}`
      : undefined,
  }));
  const assurance = design.assurance && {
    name: "Assurance",
    truth: truthInWords(design.assurance, display),
    ...chanceAt(view, design.truths.length + 1),
  };
  return [power, ...errors, ...(assurance ? [assurance] : [])];
}

/** The assumed truth, and each named one. */
export const statedChances = (view: DesignView): Chance[] =>
  [{ name: "As assumed", ...view.design.assumed }, ...view.design.truths].map(
    ({ name, ...truth }, index) => ({
      name,
      truth: truthInWords(truth, view.display),
      ...chanceAt(view, index),
    }),
  );

export function statedSpan({ drift }: PlannedDesign, display: DesignDisplay): string {
  const scale = driftScale(display);
  return `${formatStated(drift.from, scale.factor)} to ${statedOn(drift.to, scale)}`;
}
