import { METHODS } from "../../methods";
import type { Borrowed } from "../../methods/method";
import { shared } from "../../methods/shared";
import type { MethodSpec, PriorSpec } from "../../schema/types";
import { type Baseline, borrowByInterval, conjugate, fixed, keyOf, type Past } from "./intervals";

export const borrowEach = (spec: MethodSpec, past: Past): Borrowed[] =>
  borrowByInterval(METHODS[spec.method], spec, past);

export const baselineFor = (spec: MethodSpec, past: Past): Baseline =>
  shared(
    () => keyOf("baseline", spec, past),
    () =>
      METHODS[spec.method].hazards?.(spec, past) ??
      fixed(borrowEach(spec, past).map(({ prior }) => conjugate(prior))),
  );

/** The same stated prior in every interval. */
export const statedBaseline = (prior: PriorSpec, past: Past): Baseline =>
  baselineFor({ method: "given", prior }, past);
