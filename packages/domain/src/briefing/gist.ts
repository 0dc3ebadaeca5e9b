// The three things that someone who is no statistician must know before signing.
import { type Figure, formatFigure, isSurvival, type Result } from "@priorwork/stats/schema";
import { comparisonOf, type DesignView, noBenefitInWords, plansOneArm, usualLimitInWords } from "../design";
import type { Measure } from "../plan";
import {
  controlScale,
  coveredSpan,
  type Display,
  driftScale,
  formatBeside,
  formatInterval,
  formatStatedPercent,
  formatValue,
  inPercent,
  isAdjusted,
  sampleSizeUnit,
  sizeInWords,
  spanInWords,
  withUnit,
} from "../wording";
import { attempt, type Consequence, informativePart, type Planned } from "./attempt";
import type { WhatIf } from "./what-ifs";

/** In each, `term` names the figure and `meaning` explains it in sentences. */
export type Gist = { assumed: Consequence; worth: Consequence; pull?: Consequence };

type Pull = Pick<WhatIf, "supposing"> & { own: Figure; alone: Figure; was?: Figure };

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

function assumedBy(planned: Planned, now: Result, display: Display, was?: Result): Consequence {
  const scale = controlScale(display, now.model);
  const centre = ({ prior }: Result) =>
    prior.median === null ? "Any value" : formatValue(prior.median, scale);
  const range = ({ prior }: Result) =>
    prior.lower === null || prior.upper === null
      ? undefined
      : withUnit(formatInterval(prior, scale.factor), scale);
  const part = informativePart(planned);
  const [whole, narrower] = [range(now), part && range(part)];
  const studies = planned.plan.sourceIds.length;
  const basis =
    studies > 0 ? `From ${studies} earlier ${studies === 1 ? "study" : "studies"}` : "Before any data";
  return {
    term: `Expected ${scale.name}`,
    now: centre(now),
    // The range can move while its middle stays.
    was: was && (range(was) === whole ? centre(was) : `${centre(was)} (${range(was) ?? "no range"})`),
    meaning: sentences(
      whole
        ? `${basis}, the plan is ${formatStatedPercent(now.model.level)} sure that the true ${scale.name} in this trial lies in the range ${whole}.`
        : "The plan allows practically any value in this trial.",
      narrower &&
        `That leaves room for the history not to apply. If it does apply, the range is ${narrower}.`,
      isSurvival(now) && "These figures are simulated, so a small change in them can be chance.",
      isAdjusted(planned.plan.model) && "This is before allowing for differences between the participants.",
    ),
  };
}

type Fitted = Planned & { result: Result };

/** An effect has no participants to count, so the whole planned trial stands for one observation. */
function sizeOf({ plan, context, result }: Fitted, display: Display): string | undefined {
  const { planned, referenceSd } = result.model;
  const isShare = referenceSd === undefined && planned !== undefined && "se" in planned;
  const counted = isShare
    ? attempt({ plan: { ...plan, model: { ...plan.model, referenceSd: planned.se } }, context })
    : result;
  if (typeof counted === "string") return undefined;
  // A count by moments comes last, because wide tails shrink it to a fraction of what is borrowed.
  const size = counted.ess.elir ?? counted.curves?.borrowed?.mean ?? counted.ess.moment;
  if (size === null || size < 0) return undefined;
  const figure = formatFigure(Number((isShare ? 100 * size : size).toPrecision(2)), 2);
  return isShare ? `${figure}% of this trial` : `${figure} ${sampleSizeUnit(display)}`;
}

/** A time to event is counted by moments alone. */
function tailsInWords(later: Fitted, display: Display): string {
  const part = informativePart(later);
  const size = part && sizeOf({ ...later, result: part }, display);
  return size
    ? `That allows for the history not to apply. If it does apply, it is worth about ${size}.`
    : "A prior that learns how far to trust the history can weigh far more while the trial agrees with it.";
}

function worthOf(later: Fitted, display: Display, earlier?: Fitted): Consequence {
  const [now, worth] = [later.result, sizeOf(later, display)];
  function figure({ plan }: Fitted, size: string | undefined) {
    if (isAdjusted(plan.model)) return "Known once it is fitted";
    return size ? `About ${size}` : "Cannot be counted";
  }
  function meaning() {
    if (isAdjusted(later.plan.model))
      return "It depends on how alike the earlier participants and this trial's turn out to be.";
    if (!worth) return "It has no equivalent in participants. Judge it by its range.";
    const { planned } = now.model;
    if (!planned) return "It weighs like that much extra data from this trial.";
    const whose = display.endpoint === "effect" ? "this trial" : "this trial's control arm";
    return `It weighs like that much extra data in ${whose}, for which the plan supposes ${sizeInWords(planned, display)}.`;
  }
  return {
    term: "What the assumption is worth",
    now: figure(later, worth),
    was: earlier && figure(earlier, sizeOf(earlier, display)),
    meaning: sentences(
      meaning(),
      worth && !isAdjusted(later.plan.model) && isSurvival(now) && tailsInWords(later, display),
    ),
  };
}

/** 1 where a higher estimate of what is borrowed makes the treatment look better, and −1 where a lower one does. */
export function flatteringSide({ endpoint, better }: Measure): number {
  const benefit = better === "higher" ? 1 : -1;
  // A survival falls as its hazard rises.
  return endpoint === "effect" || endpoint === "timeToEvent" ? benefit : -benefit;
}

/** Of the hypothetical outcomes, the one on which borrowing most flatters the treatment. */
function worstPull(pulls: Pull[], { model }: Result, display: Display): Consequence | undefined {
  const flattery = ({ own, alone }: Pull) =>
    own === null || alone === null ? 0 : flatteringSide(display) * (own - alone);
  const [worst] = pulls.filter((pull) => flattery(pull) > 0).toSorted((a, b) => flattery(b) - flattery(a));
  if (!worst) return undefined;
  const scale = controlScale(display, model);
  const [own, alone] = [
    formatValue(worst.own, scale, worst.alone),
    formatValue(worst.alone, scale, worst.own),
  ];
  const distance = { ...scale, unit: scale.unit === "%" ? "percentage points" : scale.unit };
  const gap = (estimate: Figure) =>
    withUnit(formatFigure(Math.abs((estimate ?? 0) - (worst.alone ?? 0)) * scale.factor, 2), distance);
  return {
    term: "An example of the pull on the estimate",
    now: gap(worst.own),
    was: worst.was == null ? undefined : gap(worst.was),
    meaning: `If ${worst.supposing}, the ${scale.name} would be estimated at ${own} rather than ${alone}, which makes the treatment look better.`,
  };
}

const lacksSize = (result: Result, { endpoint }: Measure) =>
  !result.model.planned && endpoint !== "effect" && !isSurvival(result);

const UNREVEALED =
  "cannot reveal an error in the history. Any such error passes in full into the estimated effect.";

const UNCORRECTED: Consequence = {
  term: "No control arm is planned",
  now: "Nothing corrects it",
  meaning: `Without controls of its own, this trial ${UNREVEALED}`,
};

const UNSIZED: Consequence = {
  term: "No size is planned for a control arm",
  now: "Only controls can correct it",
  meaning: `If this trial has no controls of its own, it ${UNREVEALED}`,
};

export function gistOf(later: Fitted, pulls: Pull[], earlier?: Fitted): Gist | undefined {
  const { plan, context, result: now } = later;
  if (now.model.borrowing.method === "none") return undefined;
  const display = inPercent(context.measure);
  const pull = lacksSize(now, display) ? UNSIZED : worstPull(pulls, now, display);
  return {
    assumed: assumedBy(later, now, display, earlier?.result),
    worth: worthOf(later, display, earlier),
    pull: plansOneArm(plan) ? UNCORRECTED : pull,
  };
}

/** The true values over which a design was tried, unless it was judged at one. */
function triedOver({ result: { drift }, display }: DesignView): string | undefined {
  return drift && drift.axis !== "judged" ? spanInWords(coveredSpan(drift), driftScale(display)) : undefined;
}

/** The highest chance of a false success over the range that a design covers, if it has one. */
export function riskOf(view: DesignView, earlier?: DesignView): Consequence | undefined {
  const { drift } = view.result;
  if (!drift) return undefined;
  const { worst, nominal, nullEffect } = drift;
  const chance = ({ typeOneError }: { typeOneError: number }) => formatBeside(typeOneError, nominal);
  const [plain, then] = [comparisonOf(view), earlier?.result.drift];
  const [span, spanThen] = [triedOver(view), earlier && triedOver(earlier)];
  const scale = driftScale(view.display);
  return {
    term: "Chance of a false success",
    now: `Up to ${chance(worst)}`,
    was: then && `Up to ${chance(then.worst)}${spanThen && spanThen !== span ? `, over ${spanThen}` : ""}`,
    meaning: sentences(
      `${noBenefitInWords(nullEffect, view.display)}, the trial would still succeed this often${
        span
          ? ` at a true ${scale.name} of ${formatValue(worst.at, scale)}, the worst of the values tried (${span})`
          : ""
      }.`,
      usualLimitInWords(nominal),
      plain && `Without borrowing, the chance is up to ${chance(plain.worst)}.`,
    ),
  };
}
