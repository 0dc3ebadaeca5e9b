import { Beta } from "../../distributions/beta";
import { only } from "../../distributions/distribution";
import { priorFrom } from "../../distributions/from-spec";
import { logistic, sum } from "../../numerics/special";
import { remembered } from "../../numerics/remembered";
import { type Baseline, conjugate, historiesOf, type Past } from "../../survival/priors/intervals";
import { posteriorOf } from "../pooling";
import type { NormalizedPowerSpec } from "./definition";

/** One discount serves all intervals. */
export function hazards({ initial, discountPrior: { a, b } }: NormalizedPowerSpec, past: Past): Baseline {
  const start = priorFrom(initial);
  const histories = historiesOf(past, false);
  const prior = new Beta(a, b);
  const allEvents = sum(past.historical.flatMap(({ events }) => events));
  // Under conflict the discount falls until the history is worth about one event.
  const landmarks = [prior.landmarks[0], { centre: -Math.log1p(allEvents), scale: 1.5 }];
  return {
    setting: {
      name: "discount",
      prior: only(prior),
      landmarks,
      lowest: -200,
      highest: 40,
      ratePerInterval: 0,
    },
    at: remembered((logit) =>
      histories.map(({ endpoint, studies }) => {
        const evidence = endpoint.pool(studies.map((arm) => ({ arm, discount: logistic(logit) })));
        return conjugate(posteriorOf(start, evidence));
      }),
    ),
  };
}
