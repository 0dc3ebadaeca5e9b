import { describeFault } from "@priorwork/services/log";

export const DISK_FULL =
  "The server's disk is full, so this was not saved. Nothing saved earlier is lost. Tell an administrator, and try " +
  "again once there is room.";

// The connection can go between a commit and its answer.
export const DATABASE_LOST =
  "The server has lost its database, and is reconnecting. This may not have been saved: check, and try again in a " +
  "moment. If it persists, tell an administrator.";

/** Postgres's and Node's. */
const FULL_CODES = /^(53100|ENOSPC|EDQUOT)$/;
/** Postgres's for a failed connection, a shutdown and a recovery; Prisma's; and Node's. */
const LOST_CODES =
  /^(08...|57P0[123]|53300|P1001|P1008|P1017|ECONN(REFUSED|RESET)|E(HOST|NET)UNREACH|EPIPE|ETIMEDOUT)$/;
/** The driver gives these no code. */
const LOST_WORDS =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/** What to tell the user, if the fault is the machine's and will pass. */
export function outageOf(error: unknown): string | undefined {
  const { codes } = describeFault(error);
  if (codes.some((code) => FULL_CODES.test(code))) return DISK_FULL;
  const isLost =
    codes.some((code) => LOST_CODES.test(code)) || (error instanceof Error && LOST_WORDS.test(error.message));
  return isLost ? DATABASE_LOST : undefined;
}
