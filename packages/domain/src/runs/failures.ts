import { AccuracyError, fit, Refusal, type Result } from "@priorwork/stats";

const isReasoned = (error: unknown) => error instanceof Refusal || error instanceof AccuracyError;

/** The engine's reason for giving no figures. Any other error is a fault, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (isReasoned(error)) return error.message;
  throw error;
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
  isReasoned(error) ? error.message : `The engine met a fault: ${String(error)}`;
