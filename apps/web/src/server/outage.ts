import { type Outage, outageOf } from "@priorwork/services/outage";

const WORDS: Record<Outage, string> = {
  diskFull:
    "The server's disk is full, so this was not saved. Nothing saved earlier is lost. Tell an administrator, and " +
    "try again once there is room.",
  // The connection can go between a commit and its answer.
  databaseLost:
    "The server has lost its database, and is reconnecting. This may not have been saved: check, and try again in " +
    "a moment. If it persists, tell an administrator.",
};

export function outageInWords(error: unknown): string | undefined {
  const outage = outageOf(error);
  return outage && WORDS[outage];
}
