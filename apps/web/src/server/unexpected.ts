import { logFault } from "@priorwork/services/log";
import { outageInWords } from "./outage";

export const UNEXPECTED =
  "Something went wrong on the server. Try again; if it persists, tell an administrator.";

/** Logs a fault, and gives the sentence that the user sees in its place. */
export function reportUnexpected(error: unknown): string {
  logFault(error, "A request met a fault");
  return outageInWords(error) ?? UNEXPECTED;
}
