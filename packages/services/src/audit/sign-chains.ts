import { setTimeout as pause } from "node:timers/promises";
import type { Database } from "@priorwork/db";
import { describeFault, log } from "../log";
import { type Checkpoint, checkChain, signCheckpoint } from "../proof";
import { databaseTime } from "../use-case/clock";
import { conflict, ServiceError } from "../use-case/errors";
import { ACCOUNTS_CHAIN } from "./chain";
import { readHeads } from "./heads";
import type { Notary } from "./notary";
import { readCheckpoints, readLinks } from "./read-links";

const INTERVAL_MS = 15_000;

/** Signs a chain's last event, but only if the chain still leads there from what this server signed before. */
export async function signChain(db: Database, notary: Notary, chain: string): Promise<Checkpoint> {
  const last = await notary.lastSigned(chain);
  // Its own event is read again, to be compared with it.
  const before =
    last &&
    (await db.auditEvent.findFirst({
      where: { chain, sequence: { lt: last.sequence } },
      orderBy: { sequence: "desc" },
      select: { sequence: true, hash: true },
    }));
  const verdict = await checkChain({
    chain,
    checkpoints: last ? [last] : await readCheckpoints(db, chain),
    after: before ?? undefined,
    links: readLinks(db, chain, before?.sequence),
  });
  if (!verdict.intact) throw conflict(`The audit trail is broken, so it is not signed. ${verdict.reason}`);

  const signedAt = (await databaseTime(db)).toISOString();
  const statement = { chain, sequence: verdict.events, hash: verdict.lastHash, signedAt };
  const checkpoint = signCheckpoint(statement, notary.privateKey);
  await notary.remember(checkpoint);
  await db.checkpoint.createMany({ data: [checkpoint], skipDuplicates: true });
  return checkpoint;
}

/** For the log, which takes no message but our own. */
function reasonOf(error: unknown): string {
  if (error instanceof ServiceError) return error.message;
  const { name, codes } = describeFault(error);
  return [name, ...codes].join(" ");
}

/** Signs every chain that has moved, and gives what stood in the way of any. */
export async function signChains(db: Database, notary: Notary): Promise<string[]> {
  const projects = await db.project.findMany({ select: { id: true } });
  // Those that it remembers too, in case a whole project was erased.
  const chains = new Set([ACCOUNTS_CHAIN, ...projects.map(({ id }) => id), ...(await notary.chains())]);
  const heads = new Map((await readHeads(db, [...chains])).map(({ chain, hash }) => [chain, hash]));
  const faults: string[] = [];
  for (const chain of chains) {
    try {
      if ((await notary.lastSigned(chain))?.hash !== heads.get(chain)) await signChain(db, notary, chain);
    } catch (error) {
      faults.push(`No checkpoint for ${chain}. ${reasonOf(error)}`);
    }
  }
  return faults;
}

/** Signs now, at intervals, and once more on closing. A fault is logged once for as long as it lasts. */
export function keepSigning(db: Database, notary: Notary): { close: () => Promise<void> } {
  const closing = new AbortController();
  let logged: string[] = [];

  async function round() {
    const faults = await signChains(db, notary).catch((error) => [`No checkpoints. ${reasonOf(error)}`]);
    for (const fault of faults.filter((one) => !logged.includes(one))) log.error(fault);
    logged = faults;
  }

  async function run() {
    await round();
    while (!closing.signal.aborted) {
      await pause(INTERVAL_MS, undefined, closing).catch(() => {});
      await round();
    }
  }

  const running = run();
  return {
    close() {
      closing.abort();
      return running;
    },
  };
}
