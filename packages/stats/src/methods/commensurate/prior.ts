import type { Component, Decay } from "../../distributions/component";
import type { Distribution } from "../../distributions/distribution";
import type { Link } from "../../distributions/link";
import { combine } from "../../distributions/moments";
import { Normal } from "../../distributions/normal";
import { THETA } from "../../distributions/quantity";
import { Tabulated } from "../../distributions/tabulated";
import { AccuracyError } from "../../numerics/accuracy-error";
import { smooth } from "./convolve";
import type { Historical } from "./history";
import { type Kernel, withinHorizon } from "./kernel";

const slower = (a: Decay, b: Decay): Decay => (a.rate <= b.rate ? a : b);

/** The distribution of the historical parameter plus an independent discrepancy. */
function widen({ distribution, mean, sd }: Historical, kernel: Kernel, link: Link): Component {
  if (distribution instanceof Normal && kernel instanceof Normal)
    return new Normal(mean, Math.hypot(sd, kernel.sd));
  const { logAt, landmark } = smooth(withinHorizon(kernel, sd, link), -1, distribution, mean, sd);
  const discrepancy = kernel.moments(THETA)!;
  const sum = new Tabulated(
    logAt,
    [landmark],
    {
      below: slower(distribution.decays.below, kernel.decays.below),
      above: slower(distribution.decays.above, kernel.decays.above),
    },
    {
      mean: combine([discrepancy.mean], () => mean),
      variance: combine([discrepancy.variance], (variance) => variance + sd * sd),
    },
  );
  if (!(Math.abs(sum.logTotal) < 1e-7))
    throw new AccuracyError("the commensurate prior does not integrate to one");
  return sum;
}

export const commensuratePrior = (
  history: Distribution<Historical>,
  kernels: Distribution<Kernel>,
  link: Link,
): Distribution =>
  history.flatMap((past) =>
    kernels.map((kernel) => ({
      logWeight: past.logWeight + kernel.logWeight,
      component: widen(past.component, kernel.component, link),
    })),
  );
