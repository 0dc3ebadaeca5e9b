import { tail } from "../distributions/distribution";
import { componentFrom, mixtureFrom } from "../distributions/from-spec";
import type { MixtureSpec } from "../schema/types";

/** In widths of a component. */
const OFFSETS = Array.from({ length: 33 }, (_, index) => (index - 16) / 4);

/** The largest gap between the distribution functions of two mixtures of one family. */
export function gapBetween(first: MixtureSpec, second: MixtureSpec): number {
  const [a, b] = [mixtureFrom(first, componentFrom), mixtureFrom(second, componentFrom)];
  return [...a, ...b]
    .flatMap(({ component }) => component.landmarks)
    .flatMap(({ centre, scale }) => OFFSETS.map((offset) => centre + offset * scale))
    .reduce((gap, theta) => Math.max(gap, Math.abs(tail(a, theta, "below") - tail(b, theta, "below"))), 0);
}
