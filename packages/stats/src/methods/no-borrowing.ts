import { ENDPOINTS } from "../endpoints";
import type { Analysis, Arm, PriorSpec } from "../schema/types";

export function priorWithoutBorrowing(
  { endpoint, borrowing, noBorrowingPrior }: Pick<Analysis, "endpoint" | "borrowing" | "noBorrowingPrior">,
  arm: Arm,
): PriorSpec {
  return (
    noBorrowingPrior ?? ("initial" in borrowing ? borrowing.initial : ENDPOINTS[endpoint].referencePrior(arm))
  );
}
