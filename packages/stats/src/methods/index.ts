import { FLAT } from "../distributions/distribution";
import { ENDPOINTS } from "../endpoints";
import { Refusal } from "../schema/refusal";
import type { Analysis, MethodName, MethodSpec } from "../schema/types";
import { commensurate } from "./commensurate";
import { given } from "./given";
import { map } from "./map";
import type { Borrowed, Method } from "./method";
import { none } from "./none";
import { normalizedPower } from "./normalized-power";
import { pooled } from "./pooled";
import { power } from "./power";
import { priorKey, shared } from "./shared";

export const METHODS: Record<MethodName, Method> = {
  none,
  given,
  pooled,
  power,
  normalizedPower,
  commensurate,
  map,
};

/** The analysis's informative prior, or that of another setting of its method. Refuses a flat one where it cannot serve. */
export function borrow(analysis: Analysis, spec: MethodSpec = analysis.borrowing): Borrowed {
  const { endpoint, historical, borrowing, current } = analysis;
  const borrowed = shared(
    () => priorKey(spec, endpoint, historical),
    () => METHODS[spec.method].borrow(spec, { endpoint: ENDPOINTS[endpoint], studies: historical }),
  );
  if (borrowed.prior !== FLAT) return borrowed;
  if (borrowing.robust) {
    const message =
      "Must be left out here: the informative part is flat, so the two parts cannot be weighed.";
    throw new Refusal([{ path: "borrowing.robust", message }]);
  }
  if (current?.treatment && !current.control) {
    const message = "Must give a proper prior when there is no current control arm; this one is flat.";
    throw new Refusal([{ path: "borrowing", message }]);
  }
  return borrowed;
}
