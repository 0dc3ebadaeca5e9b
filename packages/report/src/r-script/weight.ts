import { borrowedArm, degreesOf, figuresOf, type OneParameter, type OneParameterKind } from "./arms";
import { number } from "./syntax";

const LOG_LIKELIHOODS: Record<OneParameterKind, (outcome: string, size: string) => string> = {
  binary: (events, n) => `dbinom(${events}, ${n}, value, log = TRUE)`,
  count: (events, exposure) => `dpois(${events}, ${exposure} * value, log = TRUE)`,
  continuous: (estimate, se) => `dnorm(${estimate}, value, ${se}, log = TRUE)`,
  effect: (estimate, se) => `dnorm(${estimate}, value, ${se}, log = TRUE)`,
};
const POSSIBLE = { binary: "apart > 0 & apart < 1", count: "apart > 0", continuous: "", effect: "" };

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
