import { precisionPrior } from "../methods/commensurate/kernel";
import type { PrecisionSpec } from "../schema/types";
import type { Laplace, Model } from "./model";

/** A stretch of the precision's range, with the Laplace fit at its middle. */
export type Slice = {
  fit: Laplace;
  /** The precision so far across it, and the log of what the model's density lacks there, times the slice's width. */
  at: (share: number) => { precision: number; logFactor: number };
};

export const fixedSlice = (model: Model, precision: number, start?: number[]): Slice => ({
  fit: model.laplace(precision, start),
  at: () => ({ precision, logFactor: 0 }),
});

export const logMassOf = ({ fit, at }: Slice): number => fit.peak + fit.logVolume + at(0.5).logFactor;

/** In the log precision. Within one, the discrepancies' spread changes by an eighth either way. */
const WIDEST = 0.5;
/** A fall in log mass beyond which nothing is left. */
const NEGLIGIBLE = 12;
const MOST_EACH_WAY = 200;

/**
 * The slices that hold the posterior. Given the precision it is nearly normal, though the whole may be a funnel or
 * have two modes. `free` is the fit with the discrepancies at liberty. A fit that runs out of slices is not found.
 */
export function slicesOf(model: Model, spec: PrecisionSpec, free: Laplace): Slice[] {
  if (typeof spec === "number") return [fixedSlice(model, spec)];
  const slices: Slice[] = [];
  for (const { logWeight, component } of precisionPrior(spec)) {
    const width = Math.min(WIDEST, 1 / Math.sqrt(component.shape));
    const centre = Math.log(component.shape / component.rate);
    let best = -Infinity;
    for (const direction of [1, -1]) {
      let start: number[] | undefined;
      for (let count = 0; count <= MOST_EACH_WAY; count++) {
        const middle = centre + direction * (count + 0.5) * width;
        const at = (share: number) => {
          const log = middle + (share - 0.5) * width;
          const logPrior = logWeight + component.logDensity(log);
          return { precision: Math.exp(log), logFactor: logPrior + (model.gaps * log) / 2 + Math.log(width) };
        };
        const fit = model.laplace(Math.exp(middle), start);
        const logMass = logMassOf({ fit, at });
        best = Math.max(best, logMass);
        // Lower precisions can gain no more than a free discrepancy does, and higher ones only lose prior density.
        const isPast =
          direction < 0
            ? logMass + free.peak - fit.peak < best - NEGLIGIBLE
            : logMass < best - NEGLIGIBLE &&
              component.logDensity(middle) < component.logDensity(centre) - NEGLIGIBLE;
        slices.push({ fit: { ...fit, isFound: fit.isFound && (isPast || count < MOST_EACH_WAY) }, at });
        if (isPast) break;
        start = fit.mode;
      }
    }
  }
  return slices;
}
