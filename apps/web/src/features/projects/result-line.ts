import type { ScenarioRow } from "@priorwork/domain/scenarios";
import { decisionText } from "../compare/wording";

/** "−0.10 (−0.17 to −0.03), probability 99.7%, rule met", or why there is no result. */
export function resultLine({ estimate, interval, probabilities, met, reason }: ScenarioRow): string {
  if (reason) return reason.replace(/\.$/, "");
  const verdict =
    met === undefined
      ? ""
      : `, probability ${probabilities.join(" and ")}, ${decisionText(met).toLowerCase()}`;
  return `${estimate} (${interval})${verdict}`;
}
