import {
  analysisOf,
  CAUSE_LABELS,
  type Column,
  figuresIn,
  type Gauge,
  gapsInWords,
  outcomeIn,
  overlayOf,
  readingOf,
  same,
  scenarioIn,
  sideOf,
  tracksOf,
  UNADJUSTED,
  verdictOf,
  waterfallBetween,
} from "@priorwork/domain/compare";
import type { DraftFields } from "@priorwork/domain/plan";
import { fitOrReason } from "@priorwork/domain/runs";
import { NO_BORROWING_ID, PRIMARY_ID } from "@priorwork/domain/scenarios";
import { biasAllowanceInWords, inPercent } from "@priorwork/domain/wording";
import { type AnalysisInput, isSurvival, type Result } from "@priorwork/stats";

const attempt = (analysis: AnalysisInput, curves = false): Result | string =>
  fitOrReason(analysis, { curves: curves && "densities", methodCurves: false });

/** A single-arm trial has no result without borrowing, and shows how much bias would change its conclusion. */
function besideIt(column: Column, gauge: Gauge, result: Result | undefined) {
  const outcome = outcomeIn(column, NO_BORROWING_ID);
  if (outcome?.status === "done") return { reading: readingOf(outcome.figures, gauge) };
  const allowance = result && biasAllowanceInWords(result, inPercent(column.context.measure));
  return { reason: [outcome?.reason, allowance].filter(Boolean).join(" ") };
}

/** `primary` is the stored result of the column's primary analysis. */
export type PairEnd = { column: Column; fields: DraftFields; primary?: Result };

function endOf({ column, fields, primary }: PairEnd, scenarioId: string, gauge: Gauge) {
  const [scenario, figures] = [scenarioIn(column, scenarioId), figuresIn(column, scenarioId)];
  if (!scenario || !figures)
    throw new Error(`Column ${column.key} has no result for scenario ${scenarioId}.`);
  const side = sideOf(column, scenario, fields);
  // A run stores the curves of its primary analysis alone.
  const drawn = (scenario.id === PRIMARY_ID && primary) || attempt(analysisOf(side), true);
  const result = typeof drawn === "string" ? undefined : drawn;
  const stored = readingOf(figures, gauge);
  const { key, version, cut, run } = column;
  const success = gauge.quantity === "effect" ? (scenario.model.success ?? []) : [];
  return {
    side,
    stored,
    result,
    shown: {
      key,
      version,
      cut,
      runId: run?.id,
      level: scenario.model.level,
      success,
      reading: stored,
      noBorrowing: besideIt(column, gauge, result),
    },
  };
}

function overlaysOf(earlier?: Result, later?: Result) {
  const sameIn = (key: "control" | "effect") => (name: "prior" | "posterior" | "noBorrowing") => {
    const [was, now] = [earlier, later].map((result) => {
      const summary =
        name === "prior" ? result?.prior : (name === "posterior" ? result : result?.noBorrowing)?.[key];
      return summary && [summary.mean, summary.sd, summary.median];
    });
    return same(was, now);
  };
  return {
    survival: [earlier, later].map((result) =>
      result && isSurvival(result) ? result.curves?.survival : undefined,
    ),
    parameter: overlayOf(
      ["prior", "posterior", "noBorrowing"],
      sameIn(later?.control ? "control" : "effect"),
      earlier?.curves?.parameter,
      later?.curves?.parameter,
    ),
    effect: overlayOf(
      ["posterior", "noBorrowing"],
      sameIn("effect"),
      earlier?.curves?.effect,
      later?.curves?.effect,
    ),
  };
}

/** How one scenario's result came to differ between two comparable columns. */
export function explainPair(earlier: PairEnd, later: PairEnd, scenarioId: string, gauge: Gauge) {
  const [from, to] = [endOf(earlier, scenarioId, gauge), endOf(later, scenarioId, gauge)];
  const measure = inPercent(later.column.context.measure);
  const waterfall = waterfallBetween(from, to, (analysis) => {
    const result = attempt(analysis);
    return typeof result === "string" ? result : readingOf(result, gauge);
  });
  const tracks = tracksOf(waterfall, gauge, measure, [from.shown.success, to.shown.success]);
  return {
    gauge,
    measure,
    from: from.shown,
    to: to.shown,
    verdict: verdictOf(waterfall, tracks, gauge),
    caveat: [from, to].some(({ side }) => side.model.regression && !side.current) ? UNADJUSTED : undefined,
    undrawn: [from, to].some(({ side, result }) => side.model.regression && !result)
      ? "A model with covariates keeps the curves of its primary analysis alone. Choose that to see them."
      : undefined,
    tracks,
    gaps: gapsInWords(waterfall),
    differences: waterfall.differences.map(({ kind, changed }) => ({ label: CAUSE_LABELS[kind], changed })),
    ...overlaysOf(from.result, to.result),
  };
}
