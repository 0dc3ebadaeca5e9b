import type { Borrowing } from "@priorwork/stats/schema";
import type { OneParameter } from "../arms";

/** A method's informative prior, written for other software. */
export interface MethodScript<Spec = Borrowing> {
  /** Lines of a JAGS model that define `informative`. */
  jags(spec: Spec, analysis: OneParameter): string[];
  /** The same for a time to event, which define `informative[j]` in each interval. */
  hazards(spec: Spec): string[];
  /** Lines of R that set `prior`, if RBesT has the method. */
  rbest?(spec: Spec, analysis: OneParameter): string[];
  /** Whether RBesT replaces the prior by a mixture that it fits to draws. */
  isApproximate?: boolean;
}
