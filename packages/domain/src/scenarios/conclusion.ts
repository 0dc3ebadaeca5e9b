import { formatFigure } from "@priorwork/stats/schema";
import { DIALS, isDial } from "../methods";
import type { Plan } from "../plan";
import {
  AXIS_NAMES,
  type Display,
  formatStated,
  inList,
  isSelfAdapting,
  oneOfList,
  quotedNames,
  type SweepContext,
  sweepScale,
  withUnit,
} from "../wording";
import { NO_BORROWING_ID } from "./fields";
import { type ScenarioTable, scenarioTable } from "./table";
import type { RunSummary, ScenarioRow, Tipping } from "./types";

const MOST_NAMED = 2;
const MOST_DIGITS = 8;

/** Two digits, and more until no tip reads as another, as an end of the range, or as the analysis's own value. */
function tipsInFigures({ tips, value, from, to }: Tipping): string[] {
  for (let digits = 2; ; digits++) {
    const round = (tip: number) => Number(tip.toPrecision(digits));
    const shown = tips.map((tip) => round(tip.value));
    const isClear = (tip: number, index: number) =>
      tip > from &&
      tip < to &&
      (value === undefined || Math.sign(tip - value) === Math.sign((tips[index]?.value ?? 0) - value));
    if (digits === MOST_DIGITS || (new Set(shown).size === shown.length && shown.every(isClear))) {
      return shown.map((tip) => formatFigure(tip, digits));
    }
  }
}

const biased = ({ display }: SweepContext) =>
  display.endpoint === "timeToEvent" ? "the history's hazard" : "the history";

function tipsInWords(tipping: Tipping, sweep: SweepContext): string {
  const { format } = sweepScale("bias", sweep);
  const figures =
    tipping.vary === "bias" ? tipping.tips.map(({ value }) => format(value)) : tipsInFigures(tipping);
  const values = inList(figures);
  const named = (one: string, many: string) => `${figures.length > 1 ? many : one} of ${values}`;
  if (isDial(tipping.vary)) {
    const noun = DIALS[tipping.vary].noun(sweep.borrowing, tipping.value !== undefined);
    return named(`a ${noun}`, `${noun}s`);
  }
  const words = {
    informativeWeight: isSelfAdapting(sweep.borrowing)
      ? named("a fixed weight", "fixed weights")
      : named("an informative weight", "informative weights"),
    vagueWidth: `${values} times the vague part's width`,
    bias: `${named("a bias", "biases")} in ${biased(sweep)}`,
  };
  return words[tipping.vary];
}

function rangeInWords(tipping: Tipping, sweep: SweepContext): string {
  const { vary, from, to } = tipping;
  const { shown, format } = sweepScale("bias", sweep);
  if (isDial(vary)) {
    const dial = DIALS[vary];
    const noun = dial.noun(sweep.borrowing, tipping.value !== undefined);
    return dial.end ? `${noun} from ${dial.end(from)} to ${dial.end(to)}` : noun;
  }
  const words = {
    informativeWeight: isSelfAdapting(sweep.borrowing) ? "fixed weight" : "informative weight",
    vagueWidth: `width of the vague part from ${formatStated(from)} to ${formatStated(to)} times its own`,
    bias: `bias in ${biased(sweep)} from ${formatFigure(shown(from))} to ${format(to)}`,
  };
  return words[vary];
}

/** A method's own settings and an assumed bias: the settings alone can look safe where a small bias tips it. */
function tippingClauses({ summary, plan, display }: Run): string[] {
  const { outcomes, tipping, centre = null } = summary;
  const sweep = { display, centre, borrowing: plan.model.borrowing };
  const traced = tipping.filter((setting) => "tips" in setting);
  const untraced = tipping
    .filter((setting) => "reason" in setting)
    .map(({ vary }) => AXIS_NAMES[vary].toLowerCase());
  const tipped = traced.filter(({ tips }) => tips.length > 0).map((each) => `at ${tipsInWords(each, sweep)}`);
  const isMet = outcomes[0]?.status === "done" && outcomes[0].figures.decision?.met;
  // Discounts that differ by study, or a rule for the weight, mark no point of their curve, so all of it can
  // disagree with the plan.
  const isOpposed = ({ tips, value, metAtStart }: Tipping) =>
    tips.length === 0 && value === undefined && metAtStart !== isMet;
  const steady = traced
    .filter((each) => each.tips.length === 0 && !isOpposed(each))
    .map((each) => rangeInWords(each, sweep));
  const isSteady =
    steady.length > 0 && traced.every(({ vary, tips }) => vary === "bias" || tips.length === 0);
  const verdicts = [
    ...(isSteady ? [`does not tip at any ${oneOfList(steady)}`] : []),
    ...(tipped.length > 0 ? [`tips ${tipped.join(", or ")}`] : []),
  ];
  return [
    ...traced
      .filter(isOpposed)
      .map((each) => `${isMet ? "fails" : "is met"} at every ${rangeInWords(each, sweep)}`),
    ...(verdicts.length > 0 ? [verdicts.join(", but ")] : []),
    ...(untraced.length > 0 ? [`could not be traced over the ${inList(untraced)}`] : []),
  ];
}

function exceptionClauses(rows: ScenarioRow[], primaryMet: boolean): string[] {
  const changing = rows.filter(({ changesDecision }) => changesDecision);
  const others = changing.filter(({ id }) => id !== NO_BORROWING_ID);
  const alone = others.length < changing.length;
  // The count has said it already.
  if (!alone && others.length > MOST_NAMED) return [];
  const where = [
    ...(alone ? ["without borrowing"] : []),
    ...(others.length > MOST_NAMED
      ? [`in ${others.length} other scenarios`]
      : others.map(({ name }) => `in “${name}”`)),
  ];
  return where.length > 0 ? [`${primaryMet ? "fails" : "is met"} ${inList(where)}`] : [];
}

function countInWords(rows: ScenarioRow[], primaryMet: boolean, noun: string): string {
  const judged = rows.filter(({ met }) => met !== undefined);
  const [met, total] = [judged.filter((row) => row.met).length, judged.length];
  const kind = rows.some(({ status }) => status === "failed") ? `${noun} that could be computed` : noun;
  if (total === 1) return `The rule is ${primaryMet ? "met" : "not met"} in the primary analysis.`;
  if (met === total) return `The rule is met in ${total === 2 ? "both" : `all ${total}`} ${kind}.`;
  if (met === 0) return `The rule is met in ${total === 2 ? "neither" : "none"} of the ${total} ${kind}.`;
  if (primaryMet) return `The rule is met in ${met} of ${total} ${kind}.`;
  return `The rule is not met in the primary analysis, and is met in ${met} of ${total} ${kind}.`;
}

function withoutDecision(
  { quantity, scale, statistic, rows }: ScenarioTable,
  plan: Plan,
  noun: string,
): string {
  if (quantity === "prior")
    return "There are no current outcomes in this run, so only the priors can be compared.";
  const lead = plan.model.success
    ? "The rule cannot be judged without a treatment arm."
    : "There is no success rule.";
  const plotted = rows
    .filter(({ plot }) => plot)
    .sort((a, b) => (a.plot?.centre ?? 0) - (b.plot?.centre ?? 0));
  const [least, most] = [plotted[0], plotted.at(-1)];
  if (!least || !most || least === most) return lead;
  const range = withUnit(`${least.estimate} to ${most.estimate}`, scale);
  return `${lead} The ${scale.name.includes(" at ") ? `${statistic} of the ${scale.name}` : `${scale.name}'s ${statistic}`} ranges from ${range} across ${plotted.length} ${noun}.`;
}

function gapsInWords(rows: ScenarioRow[]): string[] {
  const failed = rows.filter(({ status }) => status === "failed");
  const which = failed.length > MOST_NAMED ? `${failed.length} scenarios` : quotedNames(failed);
  return [
    ...(failed.length > 0 ? [`${which} could not be computed.`] : []),
    ...(rows.some(({ status }) => status === "inapplicable")
      ? ["A single-arm trial has no result without borrowing."]
      : []),
  ];
}

type Run = {
  plan: Plan;
  summary: RunSummary;
  display: Display;
  /** Whether the version is the plan in force. */
  planned?: boolean;
};

/** Whether the conclusion holds, from the figures. The primary analysis counts as one of the scenarios. */
export function conclusion(run: Run): string {
  const { plan, summary, display, planned = true } = run;
  const table = scenarioTable(plan, summary, display);
  const { rows } = table;
  const noun = planned ? "planned scenarios" : "scenarios";
  const primaryMet = rows[0]?.met;
  if (primaryMet === undefined) return [withoutDecision(table, plan, noun), ...gapsInWords(rows)].join(" ");
  const clauses = [...exceptionClauses(rows, primaryMet), ...tippingClauses(run)];
  const detail = clauses.length > 0 ? [`It ${clauses.join(", and ")}.`] : [];
  return [countInWords(rows, primaryMet, noun), ...detail, ...gapsInWords(rows)].join(" ");
}
