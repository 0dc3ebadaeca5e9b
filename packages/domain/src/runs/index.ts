import {
  type AnalysisInput,
  type Arm,
  type CurrentData,
  fit,
  type Posterior,
  type Result,
  type Summary,
  TIPPING_SETTINGS,
  type TippingCurve,
  tippingCurve,
  variableRanges,
} from "@priorwork/stats";
import type { DesignOutcome } from "../design";
import type { Plan, PlanContext, Scenario } from "../plan";
import {
  PRIMARY_ID,
  type RunSummary,
  scenarioAnalysis,
  type ScenarioFigures,
  type ScenarioOutcome,
  type Untraced,
} from "../scenarios";
import { runDesign } from "./design";
import { failureOf } from "./failures";

export { reasonOf } from "./failures";

/** By source id, the figures that a scenario's harmonization choices give; or why its sources cannot serve. */
export type Derived = { figures: Record<string, Arm> } | { reason: string };

export type RunInput = {
  plan: Plan;
  context: PlanContext;
  current?: CurrentData | null;
  /** By scenario id. */
  derived?: Record<string, Derived>;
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
  { context, current, derived }: RunInput,
): [ScenarioOutcome, Result?] {
  const { id, model, choices } = scenario;
  if (model.borrowing.method === "none" && current?.treatment && !current.control) {
    return [{ id, status: "inapplicable", reason: SINGLE_ARM }];
  }
  const own = derived?.[id] ?? (choices && { reason: NEEDS_FILE });
  if (own && "reason" in own) return [{ id, status: "failed", reason: own.reason }];
  try {
    const result = fit(scenarioAnalysis(scenario, context, current, own?.figures));
    return [{ id, status: "done", figures: figuresOf(result), derived: choices && own?.figures }, result];
  } catch (error) {
    return [{ id, status: "failed", reason: failureOf(error) }];
  }
}

function trace(analysis: AnalysisInput, vary: Untraced["vary"]) {
  try {
    const curve = tippingCurve(analysis, vary);
    const { from, to, value, tips, metAtStart } = curve;
    return { curve, tipping: { vary, from, to, value, tips, metAtStart } };
  } catch (error) {
    return { tipping: { vary, reason: failureOf(error) } };
  }
}

/**
 * The primary analysis, each scenario, and the tipping points of the primary's settings. Only the primary's failure
 * is thrown, as `fit` throws it.
 */
export function computeRun(input: RunInput, onProgress?: (fraction: number) => void): ComputedRun {
  const { plan, context, current } = input;
  const analysis = scenarioAnalysis(plan, context, current);
  const result = fit(analysis, { curves: true });
  const ranges = result.decision ? variableRanges(analysis) : [];
  const settings = TIPPING_SETTINGS.filter((setting) => ranges.some(({ vary }) => vary === setting));

  let finished = 1;
  const counted = <Value>(value: Value) => {
    onProgress?.(++finished / (1 + plan.scenarios.length + settings.length));
    return value;
  };
  const scenarios = plan.scenarios.map((scenario) => counted(runScenario(scenario, input)));
  const traced = settings.map((vary) => counted(trace(analysis, vary)));
  const primary: ScenarioOutcome = { id: PRIMARY_ID, status: "done", figures: figuresOf(result) };
  return {
    result,
    results: Object.fromEntries(scenarios.flatMap(([{ id }, own]) => (own ? [[id, own]] : []))),
    curves: traced.flatMap(({ curve }) => curve ?? []),
    summary: {
      outcomes: [primary, ...scenarios.map(([outcome]) => outcome)],
      tipping: traced.map(({ tipping }) => tipping),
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
    design: runDesign({ plan, design: plan.design, context }, (done) => onProgress((1 + done) / 2)),
  };
}
