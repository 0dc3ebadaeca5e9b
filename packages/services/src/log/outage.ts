import { describeFault } from "./describe-fault";

/** Postgres's and Node's. */
const FULL_CODES = /^(53100|ENOSPC|EDQUOT)$/;
/** What a new connection is told when Postgres has no room for its cache, under the code for any internal error. */
const FULL_WORDS = /could not write init file/;
/** Postgres's for a failed connection, a shutdown and a recovery; Prisma's; and Node's. */
const LOST_CODES =
  /^(08...|57P0[123]|53300|P1001|P1008|P1017|ECONN(REFUSED|RESET)|E(HOST|NET)UNREACH|EPIPE|ETIMEDOUT)$/;
/** The driver gives these no code. */
const LOST_WORDS =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/** The adapter's, which a raw query's error wraps and a commit's is. */
const LOST_KINDS = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$/;

function kindOf(error: unknown): string {
  type Wrapped = { cause?: { kind?: string }; meta?: { driverAdapterError?: Wrapped } } | undefined;
  const wrapped = error as Wrapped;
  return (wrapped?.meta?.driverAdapterError ?? wrapped)?.cause?.kind ?? "";
}

export type Outage = "diskFull" | "databaseLost";

/** Nothing unless the fault is the machine's, so that the same work may succeed later. */
export function outageOf(error: unknown): Outage | undefined {
  const { codes } = describeFault(error);
  const message = error instanceof Error ? error.message : "";
  if (codes.some((code) => FULL_CODES.test(code))) return "diskFull";
  if (LOST_KINDS.test(kindOf(error))) return "databaseLost";
  if (codes.includes("XX000") && FULL_WORDS.test(message)) return "diskFull";
  return codes.some((code) => LOST_CODES.test(code)) || LOST_WORDS.test(message) ? "databaseLost" : undefined;
}
