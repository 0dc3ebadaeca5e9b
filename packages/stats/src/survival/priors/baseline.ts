import { METHODS } from "../../methods";
import type { Borrowed } from "../../methods/method";
import { shared } from "../../methods/shared";
import type { MethodSpec, PriorSpec } from "../../schema/types";
import { type Baseline, conjugate, fixed, historiesOf, type Past } from "./intervals";

const keyOf = (kind: string, spec: MethodSpec, { cuts, historical }: Past) =>
  JSON.stringify([kind, cuts, historical, { ...spec, robust: undefined }]);

/** Each interval's prior by itself, as the method gives it for a count. A list of discounts needs every study kept. */
export const borrowEach = (spec: MethodSpec, past: Past): Borrowed[] =>
  shared(
    () => keyOf("intervals", spec, past),
    () => historiesOf(past, "discount" in spec).map((history) => METHODS[spec.method].borrow(spec, history)),
  );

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
