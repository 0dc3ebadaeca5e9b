import { METHODS } from "../../methods";
import type { Borrowed } from "../../methods/method";
import { priorKey, shared } from "../../methods/shared";
import type { MethodSpec, PriorSpec } from "../../schema/types";
import { type Baseline, borrowByInterval, conjugate, fixed, type Past } from "./intervals";

export const borrowEach = (spec: MethodSpec, past: Past): Borrowed[] =>
  borrowByInterval(METHODS[spec.method], spec, past);

export const baselineFor = (spec: MethodSpec, past: Past): Baseline =>
  shared(
    () => priorKey(spec, "baseline", past.cuts, past.historical),
    () =>
      METHODS[spec.method].hazards?.(spec, past) ??
      fixed(borrowEach(spec, past).map(({ prior }) => conjugate(prior))),
  );

/** The same stated prior in every interval. */
export const statedBaseline = (prior: PriorSpec, past: Past): Baseline =>
  baselineFor({ method: "given", prior }, past);
