import { Beta } from "../distributions/beta";
import type { Component } from "../distributions/component";
import { FLAT } from "../distributions/distribution";
import { Gamma } from "../distributions/gamma";
import { ENDPOINTS } from "../endpoints";
import { borrow } from "../methods";
import { RobustPrior } from "../methods/robust";
import { mixtureFor } from "../report/mixture";
import { Remarks } from "../report/remarks";
import { parseAnalysis } from "../schema/analysis";
import { Refusal } from "../schema/refusal";
import type { ComponentSpec, MixtureSpec } from "../schema/types";

function specOf(component: Component): ComponentSpec {
  if (component instanceof Beta) return { family: "beta", a: component.a, b: component.b };
  if (component instanceof Gamma) return { family: "gamma", shape: component.shape, rate: component.rate };
  const { centre, scale } = component.landmarks[0]!;
  return { family: "normal", mean: centre, sd: scale };
}

/** An analysis's whole prior as a conjugate mixture. `largestGap` is present when that is a fit, and not the prior itself. */
export function priorAsMixture(input: unknown): {
  prior: MixtureSpec;
  referenceSd?: number;
  largestGap?: number;
} {
  const analysis = parseAnalysis(input);
  const { borrowing, current, variance, referenceSd } = analysis;
  if (analysis.endpoint === "timeToEvent") {
    const message =
      "Must be another one: a time to event has a prior for each interval, which no one mixture holds.";
    throw new Refusal([{ path: "endpoint", message }]);
  }
  const endpoint = ENDPOINTS[analysis.endpoint];
  const { prior } = borrow(analysis);
  if (prior === FLAT || prior.some(({ component }) => component.landmarks[0]!.scale === 0)) {
    const message =
      "Must give a prior that a mixture can express; this one is flat, or treats a value as known.";
    throw new Refusal([{ path: "borrowing", message }]);
  }
  const arm = current?.control ?? current?.effect;
  const data = arm && endpoint.observe(arm, variance).likelihood;
  const robust = borrowing.robust && new RobustPrior(prior, borrowing.robust, endpoint.link, data);
  const fitted = mixtureFor(prior, robust, endpoint.link, new Remarks());
  if (fitted) return { prior: fitted.prior, referenceSd, largestGap: fitted.largestGap };
  const components = (robust?.whole ?? prior).map(({ logWeight, component }) => ({
    weight: Math.exp(logWeight),
    ...specOf(component),
  }));
  return { prior: { family: "mixture", components }, referenceSd };
}
