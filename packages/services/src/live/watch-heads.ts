import { setTimeout as pause } from "node:timers/promises";
import type { Database } from "@priorwork/db";
import { readHeads } from "../audit/heads";

const POLL_MS = 250;

/** The number of the last event that has been seen, by chain. */
export type Seen = Map<string, number>;
type Waiter = { seen: Seen; wake: () => void };

// The embedded database has no NOTIFY between connections. A process polls once for all of its streams, and
// only while it has any.
const waiting = new WeakMap<Database, Set<Waiter>>();

async function poll(db: Database, waiters: Set<Waiter>): Promise<void> {
  do {
    await pause(POLL_MS);
    const asked = [...waiters];
    const chains = new Set(asked.flatMap(({ seen }) => [...seen.keys()]));
    // If the database is away, everyone wakes and meets the fault in their own read.
    const heads = await readHeads(db, [...chains]).catch(() => undefined);
    const latest = new Map(heads?.map(({ chain, sequence }) => [chain, sequence]));
    for (const { seen, wake } of asked) {
      if ([...seen].some(([chain, sequence]) => (latest.get(chain) ?? 0) !== sequence)) wake();
    }
  } while (waiters.size > 0);
  waiting.delete(db);
}

function waitersOf(db: Database): Set<Waiter> {
  const waiters = waiting.get(db) ?? new Set();
  if (!waiting.has(db)) {
    waiting.set(db, waiters);
    void poll(db, waiters);
  }
  return waiters;
}

/** Resolves when one of the chains has moved, the time is up, or the signal aborts. */
export function untilMoved(db: Database, seen: Seen, longestMs: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  const waiters = waitersOf(db);
  return new Promise((resolve) => {
    const waiter = { seen, wake };
    const timer = setTimeout(wake, longestMs);
    function wake() {
      waiters.delete(waiter);
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    }
    waiters.add(waiter);
    signal.addEventListener("abort", wake);
  });
}
