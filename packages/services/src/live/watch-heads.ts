import { setTimeout as pause } from "node:timers/promises";
import type { Database, Transaction } from "@priorwork/db";
import type { AuditEvent } from "@priorwork/domain/audit";

const POLL_MS = 250;

/** The number of the last event that has been seen, by chain. */
export type Seen = Map<string, number>;

/** A chain's growth from event `after` to event `sequence`. */
export type Move = { chain: string; after: number; sequence: number; types: AuditEvent["type"][] };

/** Of the chains that have grown past these events: one statement, and one step into the index for each. */
export const readMoves = (tx: Transaction, seen: [chain: string, after: number][]) => tx.$queryRaw<Move[]>`
  SELECT seen.*, grown.*
  FROM unnest(${seen.map(([chain]) => chain)}::text[], ${seen.map(([, after]) => after)}::int[]) AS seen (chain, after),
  LATERAL (
    SELECT max(sequence) AS sequence, array_agg(DISTINCT type) AS types
    FROM "AuditEvent" WHERE chain = seen.chain AND sequence > seen.after
  ) AS grown
  WHERE grown.sequence IS NOT NULL`;

/** `seen` is brought past the moves that do not matter. */
export type Watch = { seen: Seen; matters: (move: Move) => boolean };
type Waiter = Watch & { wake: () => void };

// The embedded database has no NOTIFY between connections. A process polls once for all of its streams, and
// only while it has any.
const waiting = new WeakMap<Database, Set<Waiter>>();

async function poll(db: Database, waiters: Set<Waiter>): Promise<void> {
  do {
    await pause(POLL_MS);
    const asked = [...waiters];
    const places = new Map(asked.flatMap(({ seen }) => [...seen].map((place) => [String(place), place])));
    const moves = await readMoves(db, [...places.values()]).catch(() => undefined);
    for (const { seen, matters, wake } of asked) {
      const own = moves?.filter(({ chain, after }) => seen.get(chain) === after);
      // If the database is away, everyone wakes and meets the fault in their own read.
      if (!own || own.some(matters)) wake();
      else for (const { chain, sequence } of own) seen.set(chain, sequence);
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

/** Resolves when a chain makes a move that matters, the time is up, or the signal aborts. */
export function untilMoved(
  db: Database,
  watch: Watch,
  longestMs: number,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return Promise.resolve();
  const waiters = waitersOf(db);
  return new Promise((resolve) => {
    const waiter = { ...watch, wake };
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
