import { type Borrowing, formatFigure } from "@priorwork/stats/schema";
import { withUnit } from "./figures";
import { type Display, movedOnLink } from "./scales";

/** `centre` is the median of the prior's informative part, on `controlScale`: the value from which a bias is measured. */
export type SweepContext = { display: Display; centre: number | null; borrowing: Borrowing };

/** A swept quantity as a clinician reads it. Each function takes the engine's value. */
export type SweepScale = {
  /** For an axis, with its unit. */
  label: string;
  shown: (value: number) => number;
  /** "0.510", "3.20 percentage points". */
  format: (value: number) => string;
  /** What a value means, where the number alone does not say. */
  gloss?: (value: number) => string;
};

export const moved = ({ display, centre }: SweepContext, by: number) => movedOnLink(display, centre ?? 0, by);

export const plain = (label: string, unit = ""): SweepScale => ({
  label,
  shown: (value) => value,
  format: (value) => withUnit(formatFigure(value), { unit }),
});
