import { formatProbability, type Result } from "@priorwork/stats/schema";
import { claimInWords } from "./model";
import type { Finding } from "./notes";
import type { Display } from "./scales";

export function thresholdFindings({ model, effect, noBorrowing }: Result, display: Display): Finding[] {
  return (effect?.above ?? []).map((probability, index) => {
    const alone = noBorrowing?.effect?.above?.[index];
    const above = model.thresholds[index];
    // A criterion on the other side of the same value is judged at the complement.
    const criterion = model.success?.find((each) => (each.above ?? each.below) === above);
    const bound =
      criterion && (criterion.above === undefined ? 1 - criterion.probability : criterion.probability);
    return {
      term: `P(${claimInWords({ above }, display)})`,
      value: formatProbability(probability, bound),
      caveat: alone === undefined ? undefined : `Without borrowing: ${formatProbability(alone, bound)}`,
    };
  });
}
