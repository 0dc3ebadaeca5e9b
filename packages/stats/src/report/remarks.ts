import type { Maybe } from "../distributions/component";
import { AccuracyError } from "../numerics/accuracy-error";
import type { Figure, Note, Warning, WarningCode } from "../result";

/** Collects what a result has to say beside its figures. */
export class Remarks {
  readonly notes: Note[] = [];
  readonly warnings: Warning[] = [];

  note(path: string, reason: string): void {
    this.notes.push({ path, reason });
  }

  warn(code: WarningCode, message: string): void {
    this.warnings.push({ code, message });
  }

  /** The figure for the result's `path`: a finite number, or `null` with its reason noted. */
  figure(path: string, value: Maybe): Figure {
    if (Number.isNaN(value)) throw new AccuracyError(`${path} could not be computed`);
    if (typeof value === "number" && Number.isFinite(value)) return value;
    this.note(path, typeof value === "number" ? "It is too far out for a number to hold." : value.reason);
    return null;
  }
}
