import type { Prior } from "../distributions/distribution";
import type { Endpoint, Observation } from "../endpoints/endpoint";
import type { Remarks } from "../report/remarks";
import type { BorrowingReport, Curves } from "../result";
import type { Arm, MethodSpec, TippingSetting } from "../schema/types";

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
  /** Values in the range to look at besides evenly spaced ones, where the result can change abruptly. */
  detail?: number[];
  set(spec: Spec, value: number): Spec;
};

export interface Method<Spec extends MethodSpec = MethodSpec> {
  borrow(spec: Spec, history: History): Borrowed;
  /** `variance` is that of an estimate on the link scale, to size a range by. */
  dials?(spec: Spec, variance: number): Partial<Record<TippingSetting, Dial<Spec>>>;
}

export type MethodFor<Name extends MethodSpec["method"]> = Method<Extract<MethodSpec, { method: Name }>>;
