import type { Prior } from "../distributions/distribution";
import type { Endpoint, Observation } from "../endpoints/endpoint";
import type { Remarks } from "../report/remarks";
import type { BorrowingReport, Curves } from "../result";
import type { Arm } from "../schema/types";
import type { Baseline, Past } from "../survival/priors/intervals";
import type { DialName, MethodName, MethodSpec, SpecOf } from "./definitions";

/** What a method may see. The current data are not here: a prior cannot depend on them. */
export type History = { endpoint: Endpoint; studies: Arm[] };

export type Reporting = { current?: Observation; level: number; remarks: Remarks };

/** A method's prior for the borrowed parameter, before any robust part is mixed in. */
export interface Borrowed {
  prior: Prior;
  /** The studies that the prior treats as sharing one parameter. */
  pooled: Arm[];
  /** The method's own result fields. */
  report?(reporting: Reporting): BorrowingReport;
  /** When `isQuick`, those that take long may be left out. */
  curves?(reporting: Reporting, isQuick: boolean): Partial<Curves>;
}

/** A numeric setting that a sensitivity analysis can vary. */
export type Dial<Spec> = {
  /** The plan's own value, unless it has several. */
  value?: number;
  from: number;
  to: number;
  logScale: boolean;
  higherBorrowsLess?: boolean;
  /** Values in the range to look at besides evenly spaced ones, where the result can change abruptly. */
  detail?: number[];
  set(spec: Spec, value: number): Spec;
};

export interface Method<Spec extends MethodSpec = MethodSpec> {
  borrow(spec: Spec, history: History): Borrowed;
  /** `variance` is that of an estimate on the link scale, to size a range by. */
  dial?(spec: Spec, variance: number): Dial<Spec>;
  /** The prior of every interval's hazard. Not needed where `borrow` gives gammas, and intervals share no unknown. */
  hazards?(spec: Spec, past: Past): Baseline;
}

/** A method whose definition names a dial must have one. */
export type MethodFor<Name extends MethodName> = Method<SpecOf<Name>> &
  ([DialName<Name>] extends [never] ? { dial?: never } : Required<Pick<Method<SpecOf<Name>>, "dial">>);
