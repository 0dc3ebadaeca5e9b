import type { SpecOf } from "@priorwork/stats/schema";
import { precisionLines } from "../bugs";
import { eachInterval, gainFrom, gammaLines } from "../hazard-parts";
import { drawn, eachStudy, linked } from "../jags-parts";
import type { MethodScript } from "./script";

export const commensurate: MethodScript<SpecOf<"commensurate">> = {
  jags: ({ initial, precision }, analysis) => [
    ...drawn(analysis, "historical", initial),
    ...eachStudy(analysis, "historical"),
    ...precisionLines(precision),
    "discrepancy ~ dnorm(0, precision)",
    `${linked(analysis, "informative")} <- ${linked(analysis, "historical")} + discrepancy`,
  ],
  hazards: ({ initial, precision }) => [
    "# One precision serves all intervals.",
    ...precisionLines(precision),
    ...eachInterval([
      ...gammaLines("historical", initial, gainFrom("")),
      "discrepancy[j] ~ dnorm(0, precision)",
      "informative[j] <- historical[j] * exp(discrepancy[j])",
    ]),
  ],
};
