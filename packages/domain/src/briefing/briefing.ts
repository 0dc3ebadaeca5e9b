import {
  type Arm,
  fit,
  formatFigure,
  formatProbability,
  isSurvival,
  type Model,
  type Result,
  type SurvivalResult,
} from "@priorwork/stats";
import { type Overlay, overlayOf, same } from "../compare";
import { currentArms, type Plan, type PlanContext, type RationaleName, sourceNames } from "../plan";
import { reasonOf } from "../runs";
import { scenarioAnalysis } from "../scenarios";
import {
  beforeAdjustmentInWords,
  controlScale,
  discountPriorInWords,
  discrepancyInWords,
  type Display,
  distanceScale,
  formatEstimate,
  formatInterval,
  formatStatedPercent,
  formatValue,
  heterogeneityMeaningInWords,
  isAdjusted,
  isUnbounded,
  priorImplications,
  priorRangeInWords,
  regressionAssumptions,
  sampleSizeUnit,
  selfAdaptingInWords,
  withUnit,
} from "../wording";
import { whatIfs } from "./what-ifs";

type Planned = { plan: Plan; context: PlanContext };

/** A figure in clinical units, in the earlier plan too where there is one. */
export type Consequence = { term: string; meaning?: string; was?: string; now: string };

export type Briefing = {
  display: Display;
  /** Whether the earlier plan measures the same thing, and so stands beside this one. */
  isPaired: boolean;
  assumed: Consequence[];
  /** What the analysis would estimate from hypothetical outcomes, with the estimate without borrowing. */
  whatIfs: (Consequence & { alone: string })[];
  implications: string[];
  /** In clinical units, for the choices whose settings are not. */
  implied: Partial<Record<RationaleName, string>>;
  warnings: string[];
  /** What the figures leave out, for a model with covariates. */
  unadjusted?: string;
  priors?: Overlay<"prior" | "history">;
  /** The name of what the what-ifs estimate. */
  estimated: string;
  /** A time-to-event prior is drawn as the survival that it expects, over that of the `studies`. */
  survival?: { now: SurvivalResult; was?: SurvivalResult; studies: string[] };
};

const NONE = formatFigure(null);

/** Before any current data, unless `arm` is a hypothetical outcome of the borrowed arm. */
function attempt({ plan, context }: Planned, arm?: Arm): Result | string {
  const [borrowed = "control"] = currentArms(context.measure.endpoint);
  try {
    return fit(scenarioAnalysis(plan, context, arm && { [borrowed]: arm }), {
      curves: !arm,
      methodCurves: false,
    });
  } catch (error) {
    return reasonOf(error);
  }
}

type Gauge = Pick<Consequence, "term" | "meaning"> & {
  read: (result: Result, planned: Planned) => string | undefined;
};

/** The prior without its vague part, which is so wide that it hides what the rest assumes. */
function informativePart({ plan, context }: Planned): Result | undefined {
  const { robust, ...borrowing } = plan.model.borrowing;
  const result = robust && attempt({ plan: { ...plan, model: { ...plan.model, borrowing } }, context });
  return typeof result === "string" ? undefined : result;
}

/** A figure at any level but `level` names its own. */
function gaugesOf(display: Display, { level, landmarks }: Model): Gauge[] {
  const scale = controlScale(display, { landmarks });
  const atLevel = ({ model }: Result, text: string) =>
    model.level === level ? text : `${text} (${formatStatedPercent(model.level)} sure)`;
  const sure = `${formatStatedPercent(level)} sure`;
  const rangeOf = (result: Result) =>
    result.prior.lower === null
      ? "Any value"
      : atLevel(result, withUnit(formatInterval(result.prior, scale.factor), scale));
  return [
    {
      term: `Expected ${scale.name}`,
      meaning: "It is as likely to be higher as lower.",
      read: ({ prior }) => (prior.median === null ? undefined : formatValue(prior.median, scale)),
    },
    {
      term: "Its likely range",
      meaning: `${sure}. Narrower is a stronger assumption.`,
      read: rangeOf,
    },
    {
      term: "Its likely range, if the history applies",
      read(_, planned) {
        const part = informativePart(planned);
        return part && rangeOf(part);
      },
    },
    {
      term: "Expected median time to the event, on control",
      meaning: `With its likely range, in ${display.unit}.`,
      read: (result) =>
        isSurvival(result) && !isUnbounded(result.prior.medianTime)
          ? atLevel(result, formatEstimate(result.prior.medianTime, "median"))
          : undefined,
    },
    {
      term: "What the prior is worth",
      meaning: "Its effective sample size.",
      read({ ess: { elir, elirOf, moment } }, { plan }) {
        if (isAdjusted(plan.model)) return "Known once it is fitted";
        const size = elir ?? moment;
        const way = elir === null ? ", by moments" : elirOf ? ", by its fitted mixture" : "";
        return size === null ? undefined : `${formatFigure(size)} ${sampleSizeUnit(display)}${way}`;
      },
    },
    {
      term: "What would be borrowed",
      meaning: "At the planned size, over the outcomes that the history predicts.",
      read({ curves, model }, { plan }) {
        if (!curves?.borrowed || isAdjusted(plan.model) || model.borrowing.method === "none")
          return undefined;
        const { mean, maximum } = curves.borrowed;
        return `${formatFigure(mean)} ${sampleSizeUnit(display)} on average, at most ${formatFigure(maximum)}`;
      },
    },
    {
      term: "Largest likely gap to the true historical value",
      meaning: `${sure}, if the history applies.`,
      read(result) {
        const within = result.borrowing.implied?.within;
        return within == null ? undefined : atLevel(result, formatValue(within, distanceScale(display)));
      },
    },
    {
      term: "Largest likely ratio to the true historical hazard",
      meaning: `${sure}, if the history applies.`,
      read(result) {
        const ratio = Math.exp((isSurvival(result) && result.borrowing.discrepancy?.upper) || Infinity);
        return Number.isFinite(ratio) ? atLevel(result, formatFigure(ratio)) : undefined;
      },
    },
    {
      term: "Chance given to values that the team calls implausible",
      read: ({ priorMass }) =>
        priorMass?.implausible === undefined ? undefined : formatProbability(priorMass.implausible),
    },
  ];
}

function estimatesOf(planned: Planned, arm: Arm, display: Display) {
  const result = attempt(planned, arm);
  const [own, alone] = (typeof result === "string" ? [] : [result, result.noBorrowing]).map(
    (inference) => (inference?.control ?? inference?.effect)?.median,
  );
  const scale = controlScale(display);
  return { own: formatValue(own ?? null, scale), alone: formatValue(alone ?? null, scale) };
}

/** What a plan assumes and what follows from it, beside an earlier plan; or why the engine gives no figures. */
export function briefingOf(later: Planned, before?: Planned): Briefing | string {
  const { measure } = later.context;
  const display = { ...measure, percent: true };
  const now = attempt(later);
  if (typeof now === "string") return now;
  // Both versions' survival is read at this one's landmarks.
  const { model } = later.plan;
  const { landmarks } = model;
  const earlier =
    before && same(before.context.measure, measure)
      ? {
          ...before,
          plan: { ...before.plan, model: { ...before.plan.model, ...(landmarks && { landmarks }) } },
        }
      : undefined;
  const fitted = earlier && attempt(earlier);
  const was = typeof fitted === "string" ? undefined : fitted;
  const isShared = (name: "prior" | "history") =>
    same(was?.curves?.parameter?.[name], now.curves?.parameter?.[name]);

  return {
    display,
    isPaired: was !== undefined,
    assumed: gaugesOf(display, now.model).flatMap(({ read, ...gauge }) => {
      const [then, value] = [earlier && was && read(was, earlier), read(now, later)];
      return (then ?? value) ? { ...gauge, was: was && (then ?? NONE), now: value ?? NONE } : [];
    }),
    whatIfs: (isAdjusted(model) ? [] : whatIfs(now, measure)).map(({ arm, ...outcome }) => {
      const { own, alone } = estimatesOf(later, arm, display);
      return {
        ...outcome,
        was: earlier && was && estimatesOf(earlier, arm, display).own,
        now: own,
        alone,
      };
    }),
    implications: [
      ...priorImplications(now, display),
      ...(isAdjusted(model) ? regressionAssumptions(model, display) : []),
    ],
    unadjusted: isAdjusted(model) ? beforeAdjustmentInWords(model, display) : undefined,
    implied: {
      precision: discrepancyInWords(now, display),
      heterogeneity: heterogeneityMeaningInWords(now, display),
      discountPrior: discountPriorInWords(now),
      selfAdapting: selfAdaptingInWords(now, display),
      prior: priorRangeInWords(now, display),
    },
    estimated: controlScale(display, now.model).name,
    ...(isSurvival(now) && {
      survival: {
        now,
        was: was && isSurvival(was) && !same(was.prior, now.prior) ? was : undefined,
        studies: sourceNames(later.plan, later.context),
      },
    }),
    warnings: now.warnings.map(({ message }) => message),
    priors: overlayOf(["prior", "history"], isShared, was?.curves?.parameter, now.curves?.parameter),
  };
}
