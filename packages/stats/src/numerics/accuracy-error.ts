/** A fit that cannot reach its accuracy gives this, and no number. */
export class AccuracyError extends Error {
  override readonly name = "AccuracyError";

  constructor(cause: string) {
    super(
      `The fit cannot reach its accuracy: ${cause}. Look for a scale, precision or sample size that is many ` +
        "orders of magnitude away from the others.",
    );
  }
}
