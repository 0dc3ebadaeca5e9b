import {
  type Analysis,
  type Arm,
  type ComponentSpec,
  type EndpointKind,
  isTimesArm,
  type ProperSpec,
} from "@priorwork/stats/schema";

/** The endpoints whose arms have one parameter each: a risk, a rate, a mean or an effect. */
export type OneParameterKind = Exclude<EndpointKind, "timeToEvent">;
export type OneParameter = Analysis & { endpoint: OneParameterKind };

export const number = (value: number): string => String(Number(value.toPrecision(15)));

const PER_LINE = 12;

export function vector(values: number[]): string {
  if (values.length === 1) return number(values[0]!);
  const parts = values.map(
    (value, index) => (index > 0 && index % PER_LINE === 0 ? "\n    " : " ") + number(value),
  );
  return `c(${parts.join(",").trimStart()})`;
}

/** Whatever the words hold, they stay inside one string, which reads the same in any locale. */
export const text = (words: string): string =>
  `"${words
    .replace(/[\0\p{Cs}]/gu, "\ufffd")
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/gu, (character) => `\\U{${character.codePointAt(0)!.toString(16)}}`)}"`;

export const texts = (list: (string | number)[]): string => `c(${list.map(String).map(text).join(", ")})`;

/** Whatever the words hold, they stay inside comments. */
const comment = (words: string): string[] =>
  words.split(/[\n\r\u2028\u2029]+/).map((line) => `# ${line.replace(/\p{Cc}/gu, " ")}`.trimEnd());

/** Blocks of lines, set apart, under a heading. */
export function script(heading: string, engine: "JAGS" | "RBesT", blocks: string[][]): string {
  const opening = [
    ...comment(heading),
    `# An independent check with ${engine === "JAGS" ? "JAGS and the package rjags" : "the package RBesT"}. Run it with Rscript.`,
  ];
  const library = [`suppressMessages(library(${engine === "JAGS" ? "rjags" : engine}))`];
  return [opening, library, ...blocks]
    .flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : []))
    .join("\n");
}

export const indent = (lines: string[]): string[] => lines.map((line) => (line ? `  ${line}` : line));

/** A distribution as columns, with a gamma's rate and weights that sum to one. Parts without weight are left out. */
export function columnsOf(spec: ProperSpec) {
  const parts: (ComponentSpec & { weight: number })[] =
    spec.family === "mixture" ? spec.components.filter(({ weight }) => weight > 0) : [{ ...spec, weight: 1 }];
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  const pairs = parts.map((part): [number, number] => {
    if (part.family === "beta") return [part.a, part.b];
    return part.family === "normal" ? [part.mean, part.sd] : [part.shape, part.rate ?? 1 / part.scale!];
  });
  return {
    family: parts[0]!.family,
    weights: parts.map(({ weight }) => weight / total),
    first: pairs.map(([first]) => first),
    second: pairs.map(([, second]) => second),
  };
}

/** An arm's two figures: events with participants or exposure, or an estimate with its standard error. */
export function figuresOf(arm: Arm): [outcome: number, size: number] {
  if (isTimesArm(arm)) throw new TypeError("Times to an event have figures for each interval.");
  if ("events" in arm) return [arm.events, "n" in arm ? arm.n : arm.exposure];
  return "se" in arm ? [arm.estimate, arm.se] : [arm.mean, arm.sd / Math.sqrt(arm.n)];
}

export const COLUMNS: Record<OneParameterKind, [outcome: string, size: string]> = {
  binary: ["events", "n"],
  count: ["events", "exposure"],
  continuous: ["estimate", "se"],
  effect: ["estimate", "se"],
};

export const borrowedArm = ({ current }: OneParameter): Arm | undefined =>
  current?.control ?? current?.effect;

/** The name of the parameter that borrows. */
export const borrowedName = ({ endpoint }: OneParameter): string =>
  endpoint === "effect" ? "effect" : "control";

/** A normal far wider than the data, for a flat prior, and an error far smaller, for a value that is taken as known. */
export function standIns({ historical, current = {} }: OneParameter) {
  const figures = [...Object.values(current), ...historical].flatMap((arm) => (arm ? [figuresOf(arm)] : []));
  const centre = figures[0]?.[0] ?? 0;
  const scales = figures
    .flatMap(([estimate, se]) => [Math.abs(estimate - centre), se])
    .filter((scale) => scale > 0);
  const [least, most] = scales.length > 0 ? [Math.min(...scales), Math.max(...scales)] : [1, 1];
  return {
    flat: { family: "normal", mean: centre, sd: Number((1e4 * most).toPrecision(1)) } as const,
    known: Number((1e-7 * least).toPrecision(1)),
  };
}

/** The studies as a data frame. Those with a discount of 0 are left out. */
export function historyLines(analysis: OneParameter): string[] {
  const { endpoint, historical, borrowing } = analysis;
  const discounts = historical.map((_, index) =>
    borrowing.method === "power" ? ([borrowing.discount].flat()[index] ?? Number(borrowing.discount)) : 1,
  );
  const used = historical.flatMap((arm, index) =>
    discounts[index]! > 0 ? [[...figuresOf(arm), discounts[index]!]] : [],
  );
  if (used.length === 0) return [];
  const [outcome, size] = COLUMNS[endpoint];
  const column = (position: number) => used.map((row) => row[position]!);
  const columns = [
    `${outcome} = ${vector(column(0))}`,
    `${size} = ${vector(column(1).map((value) => value || standIns(analysis).known))}`,
    ...(borrowing.method === "power" ? [`discount = ${vector(column(2))}`] : []),
  ];
  return [
    ...(column(1).includes(0) ? ["# A tiny standard error stands for a value that is taken as known."] : []),
    `history <- data.frame(\n  ${columns.join(",\n  ")}\n)`,
  ];
}

const LOG_LIKELIHOODS: Record<OneParameterKind, (outcome: string, size: string) => string> = {
  binary: (events, n) => `dbinom(${events}, ${n}, value, log = TRUE)`,
  count: (events, exposure) => `dpois(${events}, ${exposure} * value, log = TRUE)`,
  continuous: (estimate, se) => `dnorm(${estimate}, value, ${se}, log = TRUE)`,
  effect: (estimate, se) => `dnorm(${estimate}, value, ${se}, log = TRUE)`,
};
const POSSIBLE = { binary: "apart > 0 & apart < 1", count: "apart > 0", continuous: "", effect: "" };

/** A current arm's degrees of freedom, if its variance is estimated. */
export const degreesOf = ({ variance }: OneParameter, arm: Arm): number | undefined =>
  variance === "estimated" && "sd" in arm ? arm.n - 1 : undefined;

/** Sets `weight`, the informative part's. `meanLines` set `centre`, its mean, should the rule need it. */
export function weightLines(analysis: OneParameter, meanLines: string[]): string[] {
  const weight = analysis.borrowing.robust?.informativeWeight;
  if (weight === undefined) return [];
  if (typeof weight === "number") return [`weight <- ${number(weight)}`];
  const odds = `log(${number(weight.priorOdds ?? 1)})`;
  const arm = borrowedArm(analysis);
  if (!arm) return [`weight <- plogis(${odds})`];
  const [outcome = "", size = ""] = figuresOf(arm).map(number);
  const degrees = degreesOf(analysis, arm);
  const density = degrees
    ? `dt((${outcome} - value) / ${size}, ${degrees}, log = TRUE)`
    : LOG_LIKELIHOODS[analysis.endpoint](outcome, size);
  const possible = POSSIBLE[analysis.endpoint];
  return [
    "# The self-adapting weight: the likelihood at the informative part's mean, against that a distance away.",
    ...meanLines,
    `log_likelihood <- function(value) ${density}`,
    `apart <- centre + c(-1, 1) * ${number(weight.delta)}`,
    `weight <- plogis(${odds} + log_likelihood(centre) - max(log_likelihood(apart${possible && `[${possible}]`})))`,
  ];
}
