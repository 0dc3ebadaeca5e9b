import { formatFigure, isSurvival, type Result, type SurvivalResult } from "@priorwork/stats";
import { plansOneArm } from "../design";
import { type Overlay, overlayOf, same } from "../compare";
import { choicesOf, type RationaleName, rationalesOf, sourceNames } from "../plan";
import {
  beforeAdjustmentInWords,
  controlScale,
  type Display,
  formatValue,
  inPercent,
  isAdjusted,
  priorImplications,
  priorRangeInWords,
  regressionAssumptions,
  selfAdaptingInWords,
  settingsImplyInWords,
} from "../wording";
import { attempt, type Consequence, estimatesOf, informativePart, type Planned } from "./attempt";
import { gaugesOf } from "./gauges";
import { flatteringSide, type Gist, gistOf } from "./gist";
import { milderSurprises, whatIfs } from "./what-ifs";

export type Briefing = {
  display: Display;
  /** Whether the earlier plan measures the same thing, and so stands beside this one. */
  isPaired: boolean;
  /** Left out where nothing is borrowed. */
  gist?: Gist;
  assumed: Consequence[];
  /** What the analysis would estimate from hypothetical outcomes, with the estimate without borrowing. */
  whatIfs: (Consequence & { alone: string })[];
  implications: string[];
  /** In clinical units, for the choices whose settings are not. */
  implied: Partial<Record<RationaleName, string>>;
  /** Those of them that differ from the earlier plan's. */
  restated: { was: string; now: string }[];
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

const impliedBy = (result: Result, display: Display): Briefing["implied"] => ({
  ...Object.fromEntries(
    choicesOf(result.model.borrowing.method).map((name) => [name, settingsImplyInWords(result, display)]),
  ),
  selfAdapting: selfAdaptingInWords(result, display),
  prior: priorRangeInWords(result, display),
});

/** What a plan assumes and what follows from it, beside an earlier plan; or why the engine gives no figures. */
export function briefingOf(later: Planned, before?: Planned): Briefing | string {
  const { measure } = later.context;
  const display = inPercent(measure);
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
  // A vague part expects anything, and would put every surprise beyond those at which the history pulls hardest.
  const history = isAdjusted(model) || plansOneArm(later.plan) ? undefined : (informativePart(later) ?? now);
  const pullsOn = (surprises?: Record<string, number>) =>
    (history ? whatIfs(history, measure, surprises) : []).map(({ arm, ...outcome }) => ({
      ...outcome,
      ...estimatesOf(later, arm),
      was: earlier && was && estimatesOf(earlier, arm).own,
    }));
  const pulls = pullsOn();
  const milder = isSurvival(now) ? [] : pullsOn(milderSurprises(flatteringSide(measure)));
  const [implied, impliedBefore] = [impliedBy(now, display), was ? impliedBy(was, display) : {}];
  const estimate = (value: number | null) => formatValue(value, controlScale(display));

  return {
    display,
    gist: gistOf(
      { ...later, result: now },
      [...pulls, ...milder],
      earlier && was && { ...earlier, result: was },
    ),
    isPaired: was !== undefined,
    assumed: gaugesOf(display, now.model).flatMap(({ read, ...gauge }) => {
      const [then, value] = [earlier && was && read(was, earlier), read(now, later)];
      return (then ?? value) ? { ...gauge, was: was && (then ?? NONE), now: value ?? NONE } : [];
    }),
    whatIfs: pulls.map((pull) => ({
      term: pull.term,
      meaning: pull.meaning,
      was: pull.was === undefined ? undefined : estimate(pull.was),
      now: estimate(pull.own),
      alone: estimate(pull.alone),
    })),
    implications: [
      ...priorImplications(now, display),
      ...(isAdjusted(model) ? regressionAssumptions(model, display) : []),
    ],
    unadjusted: isAdjusted(model) ? beforeAdjustmentInWords(model, display) : undefined,
    implied,
    restated: rationalesOf(later.plan).flatMap(({ name }) => {
      const [then, says] = [impliedBefore[name], implied[name]];
      return then && says && then !== says ? { was: then, now: says } : [];
    }),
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
