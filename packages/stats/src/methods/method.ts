import type { Prior } from "../distributions/distribution";
import type { Endpoint, Observation } from "../endpoints/endpoint";
import type { Remarks } from "../report/remarks";
import type { BorrowingReport, Curves } from "../result";
import type { Arm, MethodSpec } from "../schema/types";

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
  curves?(current?: Observation): Partial<Curves>;
}

export interface Method<Spec extends MethodSpec = MethodSpec> {
  borrow(spec: Spec, history: History): Borrowed;
}

export type MethodFor<Name extends MethodSpec["method"]> = Method<Extract<MethodSpec, { method: Name }>>;
