import { PrismaPg } from "@prisma/adapter-pg";
import { type Prisma, PrismaClient } from "./generated/client";

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

// The embedded database runs one transaction at a time, so a burst of requests queues far past Prisma's 2 s default.
const QUEUE_LIMIT_MS = 60_000;
const TRANSACTION_LIMIT_MS = 30_000;
/** Under the four minutes after which some gateways drop a silent connection. */
const IDLE_LIMIT_MS = 180_000;

export function connect(url: string, connections?: number): Database {
  const adapter = new PrismaPg({
    connectionString: url,
    max: connections,
    // The driver's 10 s would have most requests after a pause wait for a new Postgres process with cold caches.
    idleTimeoutMillis: IDLE_LIMIT_MS,
    // So an idle connection holds no command open.
    allowExitOnIdle: true,
    connectionTimeoutMillis: QUEUE_LIMIT_MS,
    // Prisma's limit is kept by the client. A machine that vanishes closes nothing, and would hold its chain's lock for hours.
    idle_in_transaction_session_timeout: TRANSACTION_LIMIT_MS + 5000,
    // The adapter reads and writes every timestamp as UTC, whatever the server's zone.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool does await this, though its types say not
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
  });
  return new PrismaClient({
    adapter,
    transactionOptions: { maxWait: QUEUE_LIMIT_MS, timeout: TRANSACTION_LIMIT_MS },
  });
}
