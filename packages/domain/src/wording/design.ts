import {
  amountOf,
  type Answers,
  type BorrowingSetting,
  type Conduct,
  type Design,
  type DesignResult,
  type DriftCurves,
  formatFigure,
  formatProbability,
  type Sizes,
  type Span,
  type TrueValue,
  type Truth,
} from "@priorwork/stats/schema";
import { ofEachDial } from "../methods";
import { formatStated, formatStatedPercent, formatValue, sizeInWords, statedOn, withUnit } from "./figures";
import { inList } from "./lists";
import { priorInWords } from "./priors";
import { armScale, contrastScale, controlScale, type Display, sampleSizeUnit, type Scale } from "./scales";

/** A time to event's true control value is its survival at the first of the `landmarks`. */
export type DesignDisplay = Display & { landmarks?: number[] };

/** Of the true value that a design's curves run over. */
export const driftScale = (display: DesignDisplay): Scale => controlScale(display, display);

export const BORROWING_SETTING_NAMES: Record<BorrowingSetting, string> = {
  informativeWeight: "informative part's weight",
  ...ofEachDial("solved"),
};

/** Beyond the engine's accuracy, a probability is no different from the level that it is set beside. */
const SAME_WITHIN = 1e-6;

const isLevel = (probability: number, level: number) => Math.abs(probability - level) < SAME_WITHIN;

export const exceedsLevel = (probability: number, level: number): boolean =>
  probability > level && !isLevel(probability, level);

/** A power or an error, on the right side of its target or limit. */
export const formatBeside = (probability: number, level?: number): string =>
  formatProbability(level !== undefined && isLevel(probability, level) ? level : probability, level);

export function sizesInWords({ control, treatment, effect }: Sizes, display: DesignDisplay): string {
  if (effect) return `an estimate with ${sizeInWords(effect, display)}`;
  const treated = treatment && `${sizeInWords(treatment, display)} on treatment and `;
  if (!control || amountOf(control) === 0) return `${treated ?? ""}no control arm`;
  return `${treated ?? ""}${treated && "n" in control ? control.n : sizeInWords(control, display)} on control`;
}

export function conductInWords(
  { accrual, followUp, events, cutoff, dropout }: Conduct,
  display: Display,
): string {
  const one = display.unit.replace(/s$/, "") || "time unit";
  const time = (value: number) => withUnit(formatStated(value), { unit: value === 1 ? one : `${one}s` });
  const entry =
    accrual > 0 ? `Participants enter evenly over ${time(accrual)}` : "Participants enter together";
  const sooner = events ? `, or at ${events} events if that is sooner` : "";
  const leaving =
    dropout > 0 ? `The hazard of dropping out is ${formatStated(dropout)} per ${one}.` : "Nobody drops out.";
  const censored =
    cutoff && cutoff < accrual + followUp ? ` Each is followed for at most ${time(cutoff)}.` : "";
  return `${entry}, and the analysis is ${time(followUp)} after the last${sooner}.${censored} ${leaving}`;
}

function trueValueInWords(value: TrueValue, scale: Scale, isLogged = false): string {
  const stated = (figure: number) => statedOn(figure, scale);
  if (typeof value === "number") return stated(value);
  if (value.family !== "normal") return `from ${priorInWords(value)}`;
  return isLogged
    ? `around ${formatStated(Number(Math.exp(value.mean).toPrecision(6)))} (log-normal, SD of the logarithm ${formatStated(value.sd)})`
    : `around ${stated(value.mean)} (normal, SD ${formatStated(value.sd, scale.factor)})`;
}

export function truthInWords(
  { control, treatment, effect, hazards, ratios }: Truth,
  display: DesignDisplay,
): string {
  const [arm, contrast] = [armScale(display, display), contrastScale(display)];
  const isRatio = display.contrast !== "difference";
  const parts = typeof effect === "object" && effect.family === "mixture" ? effect.components : [];
  const isLoggedMixture = isRatio && parts[0]?.family === "normal";
  return [
    control !== undefined &&
      `${display.endpoint === "timeToEvent" ? driftScale(display).name : "control"} ${trueValueInWords(control, arm)}`,
    hazards && `control hazards ${hazards.join("; ")}`,
    ratios && `hazard ratios ${ratios.join("; ")}`,
    treatment !== undefined && `treatment ${trueValueInWords(treatment, arm)}`,
    effect !== undefined &&
      `${isLoggedMixture ? "log " : ""}${contrast.name} ${trueValueInWords(effect, contrast, isRatio)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** "true risk difference of −10 percentage points". */
export function effectInWords(effect: number, display: DesignDisplay): string {
  const scale = contrastScale(display);
  return `true ${scale.name} of ${trueValueInWords(effect, scale)}`;
}

/** "133 to 147 mmHg". */
export const spanInWords = ({ from, to }: Span, scale: Scale): string =>
  `${formatValue(from, { ...scale, unit: "" }, to)} to ${formatValue(to, scale, from)}`;

/** The true values that the curves cover. */
export const coveredSpan = ({ x }: DriftCurves): Span => ({ from: x[0]!, to: x.at(-1)! });

function helpInWords({ axis, helps }: DriftCurves, scale: Scale): string[] {
  if (!helps) return [];
  const meaning =
    axis === "control"
      ? "more power, with a type I error no higher than the nominal one or than without borrowing"
      : "a smaller mean squared error";
  if (helps.length === 0) return [`Nowhere in this range does borrowing give ${meaning}.`];
  const spans = inList(helps.map((span) => `from ${spanInWords(span, scale)}`));
  return [`Borrowing helps when the true ${scale.name} is ${spans}. There it gives ${meaning}.`];
}

/** The largest type I error beside that without borrowing, and where borrowing helps. */
export function driftInWords(drift: DriftCurves, display: DesignDisplay): string[] {
  const { axis, worst, noBorrowing, nominal } = drift;
  const scale = driftScale(display);
  const error = formatBeside(worst.typeOneError, nominal);
  const claim =
    axis === "control"
      ? `For a true ${scale.name} from ${spanInWords(coveredSpan(drift), scale)}, the largest type I error is ${error}, at ${formatValue(worst.at, scale)}`
      : `The type I error is ${error}`;
  const without = noBorrowing
    ? ` Without borrowing ${axis === "control" ? "the largest" : "it"} is ${formatBeside(noBorrowing.worst.typeOneError, nominal)}.`
    : "";
  return [
    `${claim}; the nominal one is ${formatStatedPercent(nominal)}.${without}`,
    ...helpInWords(drift, scale),
  ];
}

const analysedAt = (events?: number) => (events ? `, analysed at ${events} events` : "");

function sampleSizeInWords(answer: Answers["sampleSize"], target: number, display: DesignDisplay): string[] {
  if (!answer || "reason" in answer) return answer ? [answer.reason] : [];
  const { design, power, noBorrowing, saved, events } = answer;
  const unit = display.endpoint === "timeToEvent" ? "participants" : sampleSizeUnit(display);
  const needs = `A power of ${formatStatedPercent(target)} takes ${sizesInWords(design, display)}${analysedAt(events)}, which gives ${formatBeside(power, target)}.`;
  if (!noBorrowing) return [needs];
  if ("reason" in noBorrowing) return [needs, `Without borrowing: ${noBorrowing.reason}`];
  const size = Math.abs(saved ?? 0);
  const amount = design.effect
    ? `${formatFigure(100 * size, 2)}% of the information`
    : `${formatStated(size)} ${size === 1 ? unit.replace(/s$/, "") : unit} on control`;
  const [own, plain] = [design.treatment, noBorrowing.design.treatment];
  // At the same allocation, the treatment arm shrinks or grows with the control arm.
  const treated = own && plain ? Math.abs(amountOf(plain) - amountOf(own)) : 0;
  const inBoth = treated > 0 ? `${amount} and ${formatStated(treated)} on treatment` : amount;
  const balance = saved ? `${saved > 0 ? "saves" : "costs"} ${inBoth}` : "saves nothing";
  return [
    needs,
    `Without borrowing it takes ${sizesInWords(noBorrowing.design, display)}${analysedAt(noBorrowing.events)}, so borrowing ${balance}. The two designs' type I errors can differ.`,
  ];
}

/** The answer to each question that a design asks. */
export function answersInWords(
  { solved = {} }: DesignResult,
  { solve = {} }: Pick<Design, "solve">,
  display: DesignDisplay,
): string[] {
  const { bound, borrowing } = solved;
  const keeps = (error: number, limit = 0) =>
    `keeps the type I error within ${formatStatedPercent(limit)}; its largest is then ${formatBeside(error, limit)}.`;
  const sentences = sampleSizeInWords(solved.sampleSize, solve.sampleSize?.power ?? 0, display);
  if (bound) {
    sentences.push(
      "reason" in bound
        ? bound.reason
        : `A success bound of ${formatStatedPercent(bound.probability)} is the lowest that ${keeps(bound.typeOneError, solve.bound?.typeOneError)}`,
    );
  }
  if (borrowing) {
    sentences.push(
      "reason" in borrowing
        ? borrowing.reason
        : `With the ${BORROWING_SETTING_NAMES[borrowing.vary]} at ${formatStated(borrowing.value)}, the prior borrows the most that ${keeps(borrowing.typeOneError, solve.borrowing?.typeOneError)}`,
    );
  }
  return sentences;
}
