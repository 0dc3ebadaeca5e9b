import { type Conflict, formatFigure, formatProbability, type Model } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import type { Plan } from "../plan";
import {
  armStatistic,
  capitalize,
  contrastScale,
  controlScale,
  type Display,
  formatInterval,
  pValue,
  sampleSizeUnit,
  type Scale,
  summaryFormat,
} from "../wording";
import { analysesOf } from "./analyses";
import type { RunSummary, ScenarioFigures, ScenarioRow } from "./types";

const NONE = formatFigure(null);

/** Never a percentage borrowed: each model is described by its own quantities. */
function borrowedInWords(
  { borrowing, regression }: Model,
  figures: ScenarioFigures,
  display: Display,
): string {
  if (borrowing.method === "none") return "Nothing";
  const { informativeWeight, priorWeight, discount, heterogeneity, shrinkage, ess } = figures;
  const [size, way] =
    ess.elir === null ? [ess.moment, "moments"] : [ess.elir, ess.elirOf ? "mixture's ELIR" : "ELIR"];
  const counted = sampleSizeUnit(display) === "participants" ? "" : ` ${sampleSizeUnit(display)}`;
  const gained = ess.borrowed != null && `${formatFigure(ess.borrowed)} ${sampleSizeUnit(display)} borrowed`;
  const parts = [
    methodFor(borrowing.method).inBrief?.(borrowing),
    discount !== undefined && `median discount ${formatFigure(discount, 2)}`,
    heterogeneity !== undefined && `between-study SD ${formatFigure(heterogeneity, 2)}`,
    priorWeight !== undefined && `self-adapted weight ${formatFigure(priorWeight, 2)}`,
    informativeWeight !== undefined && `P(informative part) ${formatProbability(informativeWeight)}`,
    shrinkage &&
      `weight ${formatFigure(shrinkage.median, 2)} on the ${shrinkage.on === "estimate" ? "historical estimate" : "true historical value"}`,
    // A regression has no prior size: before there are rows, this one neither weights nor adjusts.
    regression
      ? `${regression.weighting ? "weighted" : "adjusted"}${figures.effect ? (gained ? `, ${gained}` : "") : " once there are data"}`
      : size !== null && `prior ESS ${formatFigure(size)}${counted} (${way})`,
    !regression && display.endpoint === "timeToEvent" && gained,
  ];
  const text = parts.filter(Boolean).join("; ");
  return capitalize(text) || NONE;
}

/** The smaller tail of the prior predictive distribution at the observed outcome, or a regression's test. */
function conflictInWords(conflict: Conflict | undefined, { endpoint }: Display): string {
  const { predictiveBelow: below = null, predictiveAbove: above = null } = conflict ?? {};
  if (below === null || above === null) return conflict?.p === undefined ? NONE : pValue(conflict.p, 0.05);
  const [low, high] = endpoint === "timeToEvent" ? ["few events", "many events"] : ["low", "high"];
  return `P(this ${below < above ? low : high}) ${formatProbability(Math.min(below, above))}`;
}

export type ScenarioTable = {
  /** The contrast; without one, the control arm; without data, the prior of the borrowed parameter. */
  quantity: "effect" | "control" | "prior";
  scale: Scale;
  /** One for all rows, so that they can be compared. */
  statistic: "mean" | "median";
  rows: ScenarioRow[];
};

export function scenarioTable(plan: Plan, { outcomes }: RunSummary, display: Display): ScenarioTable {
  const computed = outcomes.flatMap((outcome) => (outcome.status === "done" ? outcome.figures : []));
  const quantity = (["effect", "control"] as const).find((key) => computed[0]?.[key]) ?? "prior";
  const scale = quantity === "effect" ? contrastScale(display) : controlScale(display, plan.model);
  const isRatio = quantity === "effect" && display.contrast !== "difference";
  const lacksMean = computed.some(
    ({ [quantity]: summary }) => summary?.mean === null && summary.median !== null,
  );
  const statistic = isRatio || lacksMean ? "median" : armStatistic(display);
  const primaryMet = outcomes[0]?.status === "done" ? outcomes[0].figures.decision?.met : undefined;

  const rows = analysesOf(plan).flatMap(({ id, name, model }): ScenarioRow[] => {
    const outcome = outcomes.find((candidate) => candidate.id === id);
    if (!outcome) return [];
    const blank = {
      id,
      name,
      status: outcome.status,
      estimate: NONE,
      interval: NONE,
      borrowed: NONE,
      conflict: NONE,
    };
    const unmarked = { ...blank, probabilities: [], changesDecision: false, inConflict: false };
    if (outcome.status !== "done") return [{ ...unmarked, reason: outcome.reason }];
    const { figures } = outcome;
    const { decision, [quantity]: summary } = figures;
    const { [statistic]: centre = null, lower = null, upper = null } = summary ?? {};
    const borrows = model.borrowing.method !== "none";
    const { factor } = scale;
    return [
      {
        ...unmarked,
        ...(centre !== null &&
          lower !== null &&
          upper !== null && {
            plot: { centre: centre * factor, lower: lower * factor, upper: upper * factor },
            estimate: summaryFormat({ lower, upper }, factor)(centre),
            interval: formatInterval({ lower, upper }, factor),
          }),
        probabilities:
          decision?.criteria.map(({ posterior, probability }) => formatProbability(posterior, probability)) ??
          [],
        met: decision?.met,
        changesDecision: decision !== undefined && primaryMet !== undefined && decision.met !== primaryMet,
        borrowed: borrowedInWords(model, figures, display),
        conflict: borrows ? conflictInWords(figures.conflict, display) : NONE,
        inConflict: borrows && figures.warnings.some(({ code }) => code === "conflict"),
      },
    ];
  });
  return { quantity, scale, statistic, rows };
}
