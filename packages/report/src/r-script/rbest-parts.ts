// What a method writes a prior with, for RBesT.
import type { PriorSpec } from "@priorwork/stats/schema";
import { type OneParameter, type OneParameterKind, properOf } from "./arms";
import { columnsOf, number } from "./syntax";

const CONSTRUCTORS = { beta: "mixbeta", gamma: "mixgamma", normal: "mixnorm" };

export function mixture(analysis: OneParameter, spec: PriorSpec): string {
  const { family, weights, first, second } = columnsOf(properOf(analysis, spec));
  const parts = weights.map(
    (weight, part) => `c(${[weight, first[part]!, second[part]!].map(number).join(", ")})`,
  );
  const listed = parts.length > 1 ? `\n  ${parts.join(",\n  ")}\n` : parts.join();
  return `${CONSTRUCTORS[family]}(${listed})`;
}

export const UPDATES: Record<OneParameterKind, (outcome: string, size: string) => string> = {
  binary: (events, n) => `r = ${events}, n = ${n}`,
  count: (events, exposure) => `m = ${events} / ${exposure}, n = ${exposure}`,
  continuous: (estimate, se) => `m = ${estimate}, se = ${se}`,
  effect: (estimate, se) => `m = ${estimate}, se = ${se}`,
};
