import { AccuracyError, fit, Refusal, type Result } from "@priorwork/stats";
import { refusalInWords } from "../wording";

const statedReason = (error: unknown) =>
  error instanceof Refusal
    ? refusalInWords(error)
    : error instanceof AccuracyError
      ? error.message
      : undefined;

/** The engine's reason for giving no figures. Any other error is a fault, and is thrown on. */
export function reasonOf(error: unknown): string {
  const reason = statedReason(error);
  if (reason === undefined) throw error;
  return reason;
}

export function fitOrReason(...request: Parameters<typeof fit>): Result | string {
  try {
    return fit(...request);
  } catch (error) {
    return reasonOf(error);
  }
}

/** Not even a fault in the engine lets one part of a run sink the rest. */
export const failureOf = (error: unknown): string =>
  statedReason(error) ?? `The engine met a fault: ${String(error)}`;
