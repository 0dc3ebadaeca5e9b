import {
  type AnalysisInput,
  type Arm,
  type CurrentData,
  fit,
  type Posterior,
  type Result,
  sharingPriors,
  type Summary,
  TIPPING_SETTINGS,
  type TippingCurve,
  tippingCurve,
  type TippingSetting,
  variableRanges,
} from "@priorwork/stats";
import { type Cohort, fitCohorts, resultWithoutBorrowing } from "@priorwork/stats/regression";
import type { PassedColumns, WeightsAnswer } from "../cohorts";
import type { DesignOutcome } from "../design";
import type { Plan, PlanContext, Scenario } from "../plan";
import {
  NO_BORROWING_ID,
  PRIMARY_ID,
  type RunSummary,
  scenarioAnalysis,
  type ScenarioFigures,
  type ScenarioOutcome,
  type Tipping,
  type Untraced,
} from "../scenarios";
import { runDesign } from "./design";
import { failureOf } from "./failures";
import {
  cohortAnalysis,
  type Modelled,
  type RowsFor,
  type Traced,
  traceRegression,
  whyUnconverged,
} from "./regression";

export { fitOrReason, reasonOf } from "./failures";
export { cohortAnalysis, type Modelled, refuse, type RowsFor, whyUnconverged } from "./regression";

/** By source id, the figures that a scenario's harmonization choices give; or why its sources cannot serve. */
export type Derived = { figures: Record<string, Arm> } | { reason: string };

export type RunInput = {
  plan: Plan;
  context: PlanContext;
  current?: CurrentData | null;
  /** By scenario id. */
  derived?: Record<string, Derived>;
  /** Only the worker has participants' rows. */
  rowsFor?: RowsFor;
  historyFor?: (plan: Modelled) => Cohort[];
};

export type ComputedRun = {
  /** The primary analysis's, with curves. */
  result: Result;
  /** By scenario id, for those that could be computed. */
  results: Record<string, Result>;
  curves: TippingCurve[];
  summary: RunSummary;
  /** Only from `computeVersion`, for a plan that has a design. */
  design?: DesignOutcome;
  /** For a plan with covariates: the columns of the cut that had been passed on when it was run. */
  passed?: PassedColumns;
  /** For a weighted plan on no outcomes: its weights, from the columns that had been passed on from this cut. */
  weights?: WeightsAnswer & { cut: string };
};

/** The median of the prior's informative part. */
function centreOf(analysis: AnalysisInput, result: Result) {
  const { robust, ...borrowing } = analysis.borrowing;
  return (robust ? fit({ ...analysis, borrowing, current: undefined }) : result).prior.median;
}

function summaryOf(posterior: Posterior | undefined): Summary | undefined {
  if (!posterior) return undefined;
  const { mean, sd, median, lower, upper } = posterior;
  return { mean, sd, median, lower, upper };
}

export function figuresOf({
  prior,
  control,
  effect,
  decision,
  ess,
  borrowing,
  conflict,
  warnings,
}: Result): ScenarioFigures {
  const { informativeWeight, shrinkage, shrinkageOnEstimate } = borrowing;
  const median = (shrinkageOnEstimate ?? shrinkage)?.median ?? undefined;
  return {
    prior,
    control: summaryOf(control),
    effect: summaryOf(effect),
    decision,
    ess,
    informativeWeight,
    priorWeight: borrowing.priorWeight,
    discount: borrowing.discount?.median ?? undefined,
    heterogeneity: borrowing.heterogeneity?.median ?? undefined,
    shrinkage: median === undefined ? undefined : { on: shrinkageOnEstimate ? "estimate" : "truth", median },
    conflict,
    warnings,
  };
}

const SINGLE_ARM =
  "A single-arm trial has no control data of its own, so it has no result without borrowing.";
const NEEDS_FILE = "Its figures come from the source's file, so it is computed when a saved version is run.";

function runScenario(
  scenario: Scenario,
  { context, current, derived, rowsFor }: RunInput,
  primary: Result,
): [ScenarioOutcome, Result?] {
  const { id, model, choices } = scenario;
  if (model.borrowing.method === "none" && current?.treatment && !current.control) {
    return [{ id, status: "inapplicable", reason: SINGLE_ARM }];
  }
  const own = derived?.[id] ?? (choices && { reason: NEEDS_FILE });
  if (own && "reason" in own) return [{ id, status: "failed", reason: own.reason }];
  try {
    const alone = id === NO_BORROWING_ID ? resultWithoutBorrowing(primary, model) : undefined;
    const rows = !alone && current && cohortAnalysis(scenario, context.measure, rowsFor);
    const result =
      alone ?? (rows ? fitCohorts(rows) : fit(scenarioAnalysis(scenario, context, current, own?.figures)));
    // Figures that failed their checks are left out, so that nobody signs them.
    const unconverged = whyUnconverged(result);
    if (unconverged) return [{ id, status: "failed", reason: unconverged }];
    return [{ id, status: "done", figures: figuresOf(result), derived: choices && own?.figures }, result];
  } catch (error) {
    return [{ id, status: "failed", reason: failureOf(error) }];
  }
}

function trace(analysis: AnalysisInput, vary: TippingSetting): Traced {
  try {
    return { ...tippingCurve(analysis, vary), vary };
  } catch (error) {
    return { vary, reason: failureOf(error) };
  }
}

function inBrief(traced: Traced): Tipping | Untraced {
  if ("reason" in traced) return traced;
  const { vary, from, to, value, tips, metAtStart } = traced;
  return { vary, from, to, value, tips, metAtStart };
}

/**
 * The primary analysis, each scenario, and the tipping points of the primary's settings. Only the primary's failure
 * is thrown, as `fit` throws it.
 */
export const computeRun = (input: RunInput, onProgress?: (fraction: number) => void): ComputedRun =>
  sharingPriors(() => runAll(input, onProgress));

function runAll(input: RunInput, onProgress?: (fraction: number) => void): ComputedRun {
  const { plan, context, current } = input;
  const analysis = scenarioAnalysis(plan, context, current);
  const rows = current && cohortAnalysis(plan, context.measure, input.rowsFor);
  const result = rows ? fitCohorts(rows, { curves: true }) : fit(analysis, { curves: true });
  const ranges = result.decision && !rows ? variableRanges(analysis) : [];
  const settings = TIPPING_SETTINGS.filter((setting) => ranges.some(({ vary }) => vary === setting));

  let finished = 1;
  const counted = <Value>(value: Value) => {
    onProgress?.(++finished / (1 + plan.scenarios.length + settings.length));
    return value;
  };
  const scenarios = plan.scenarios.map((scenario) => counted(runScenario(scenario, input, result)));
  const traced = rows ? traceRegression(rows) : settings.map((vary) => counted(trace(analysis, vary)));
  const primary: ScenarioOutcome = { id: PRIMARY_ID, status: "done", figures: figuresOf(result) };
  return {
    result,
    results: Object.fromEntries(scenarios.flatMap(([{ id }, own]) => (own ? [[id, own]] : []))),
    curves: traced.flatMap((each) => ("reason" in each ? [] : each)),
    summary: {
      outcomes: [primary, ...scenarios.map(([outcome]) => outcome)],
      tipping: traced.map(inBrief),
      centre: settings.includes("bias") ? centreOf(analysis, result) : undefined,
    },
  };
}

/** What the server stores for a version: its run, and the figures of its design. */
export function computeVersion(input: RunInput, onProgress: (fraction: number) => void): ComputedRun {
  const { plan, context } = input;
  if (!plan.design) return computeRun(input, onProgress);
  return {
    ...computeRun(input, (done) => onProgress(done / 2)),
    design: runDesign(
      { plan, design: plan.design, context },
      (done) => onProgress((1 + done) / 2),
      input.historyFor,
    ),
  };
}
