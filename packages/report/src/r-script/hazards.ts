import type { Borrowing } from "@priorwork/stats/schema";
import { eachInterval, gammaLines } from "./hazard-parts";
import { scriptFor } from "./methods";

/** Defines `hazard[j]`. */
export function hazardLines(borrowing: Borrowing): string[] {
  const { robust } = borrowing;
  const whileIdle = {
    events: "is_informative * all_events[j]",
    exposure: "is_informative * (control_exposure[j] + effect * treatment_exposure[j])",
  };
  return [
    ...scriptFor(borrowing).hazards(borrowing),
    ...(robust
      ? [
          "# One choice serves all intervals. While the vague part is not chosen it touches no data, so it may follow",
          "# any distribution. Its own posterior lets a chain move to it.",
          "is_informative ~ dbern(weight)",
          ...eachInterval([
            ...gammaLines("vague", robust.vague, whileIdle, false),
            "hazard[j] <- ifelse(is_informative, informative[j], vague[j])",
          ]),
        ]
      : ["hazard <- informative"]),
  ];
}
