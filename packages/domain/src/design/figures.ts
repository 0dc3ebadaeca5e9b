import type { DesignResult } from "@priorwork/stats/schema";
import {
  borrowedScale,
  exceedsLevel,
  formatBeside,
  formatStatedPercent,
  type Display,
  formatStated,
  formatValue,
  truthInWords,
  withUnit,
} from "../wording";
import type { DesignSubject } from "./design-file";
import type { PlannedDesign } from "./types";

/** A design with its figures, as every page and document shows them. */
export type DesignView = {
  design: PlannedDesign;
  result: DesignResult;
  display: Display;
  /** Whether its prior borrows at all. If not, there is nothing to set beside it. */
  borrows: boolean;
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
  display: { ...context.measure, percent },
  borrows: plan.model.borrowing.method !== "none",
  level: plan.model.level,
});

/** What the figures take for granted, that they cover a single final look included. */
export function remarksOn({ design, result, display }: DesignView): string[] {
  const { from, to } = design.drift;
  const x = result.drift?.x ?? [];
  const covered = ((x.at(-1) ?? to) - (x[0] ?? from)) / (to - from);
  const cut = `The curves leave out part of the stated range, ${statedSpan(design, display)}, where the treatment arm would have an impossible value.`;
  const known = display.endpoint === "continuous" ? ["The standard deviations are taken as known."] : [];
  return [...new Set(result.notes.map(({ reason }) => reason)), ...known, ...(covered < 0.99 ? [cut] : [])];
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
};

export const formatChance = (value: number | undefined, { judgedAgainst }: Chance): string =>
  value === undefined ? "–" : formatBeside(value, judgedAgainst);

/** The curves of the same trial without borrowing. */
export const comparisonOf = ({ result, borrows }: DesignView) =>
  borrows ? result.drift?.noBorrowing : undefined;

export const seriesNames = ({ borrows }: DesignView) =>
  ({ own: borrows ? "With borrowing" : "This design", without: "No borrowing" }) as const;

function chanceAt({ result, borrows }: DesignView, index: number) {
  return {
    own: result.success[index] ?? 0,
    without: borrows ? result.noBorrowing?.success[index] : undefined,
  };
}

function errorChances(view: DesignView): Chance[] {
  const { result, display } = view;
  const { drift } = result;
  if (!drift) return [];
  const { axis, x, history, worst, noDrift, nominal: judgedAgainst } = drift;
  const plain = comparisonOf(view);
  const scale = borrowedScale(display);
  const largest = { own: worst.typeOneError, without: plain?.worst.typeOneError, judgedAgainst };
  if (axis === "judged")
    return [{ name: "Type I error", truth: truthInWords({ effect: worst.at }, display), ...largest }];
  const [from = 0, to = 0] = [x[0], x.at(-1)];
  const span = `control ${formatValue(from, scale, to)} to ${formatValue(to, scale, from)}`;
  const atWorst = { name: "Type I error at worst", truth: span, ...largest };
  if (noDrift === undefined || history === undefined) return [atWorst];
  const truth = `control ${formatValue(history, scale)}, as in the history`;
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
    shortfall: exceedsLevel(targetPower, chance.own)
      ? `Below ${formatStatedPercent(targetPower)}`
      : undefined,
  };
  const errors = errorChances(view).map(({ judgedAgainst = 1, ...error }) => ({
    ...error,
    judgedAgainst,
    shortfall: exceedsLevel(error.own, judgedAgainst)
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

export function statedSpan({ drift }: PlannedDesign, display: Display): string {
  const scale = borrowedScale(display);
  return `${formatStated(drift.from, scale.factor)} to ${withUnit(formatStated(drift.to, scale.factor), scale)}`;
}
