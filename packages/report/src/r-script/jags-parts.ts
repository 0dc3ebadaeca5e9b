// What a method writes a one-parameter prior with, in the BUGS language.
import type { PriorSpec } from "@priorwork/stats/schema";
import { COLUMNS, type OneParameter, type OneParameterKind, properOf } from "./arms";
import { drawnFrom, loop } from "./bugs";

export const drawn = (analysis: OneParameter, name: string, spec: PriorSpec) =>
  drawnFrom(name, properOf(analysis, spec));

export const LIKELIHOODS: Record<OneParameterKind, (value: string, size: string) => string> = {
  binary: (risk, n) => `dbin(${risk}, ${n})`,
  count: (rate, exposure) => `dpois(${rate} * ${exposure})`,
  continuous: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
  effect: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
};

const LINKS: Partial<Record<OneParameterKind, string>> = { binary: "logit", count: "log" };
export const linked = ({ endpoint }: OneParameter, name: string) =>
  LINKS[endpoint] ? `${LINKS[endpoint]}(${name})` : name;

export function eachStudy(
  { endpoint, borrowing }: OneParameter,
  value: string,
  before: string[] = [],
): string[] {
  const [outcome, size] = COLUMNS[endpoint];
  // RBesT does the other endpoints' power priors.
  const discounted = "discount" in borrowing ? `(${size}[i] / sqrt(discount[i]))` : `${size}[i]`;
  return loop("i", `length(${outcome})`, [
    ...before,
    `${outcome}[i] ~ ${LIKELIHOODS[endpoint](value, discounted)}`,
  ]);
}
