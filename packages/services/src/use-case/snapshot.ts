import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "@priorwork/db";
import { ServiceError } from "./errors";
import { openScope, type Scope } from "./open-scope";

type Waiting = { read: (scope: Scope) => Promise<void>; reject: (error: unknown) => void };

/** For a caller who only reads, as a page does. While its transaction is open, `waiting` is the queue for it. */
export type SharedSnapshot = { waiting?: Waiting[] };

type Reader = { db: Database; sessionId: string | null; projectId?: string; snapshot?: SharedSnapshot };

const readOnly = <Result>({ db, sessionId, projectId }: Reader, read: (scope: Scope) => Promise<Result>) =>
  db.$transaction(async (tx) => {
    await tx.$executeRaw`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY`;
    return read(await openScope(tx, sessionId, projectId));
  });

/** It never waits for its caller, so it cannot keep a connection from the write that records a view. */
async function serve(reader: Reader, snapshot: SharedSnapshot, waiting: Waiting[]): Promise<void> {
  const close = () => snapshot.waiting === waiting && delete snapshot.waiting;
  try {
    await readOnly(reader, async (scope) => {
      for (let next = waiting[0]; next; next = waiting[0]) {
        await next.read(scope);
        waiting.shift();
        // Whoever has that answer may now ask the next thing.
        await nextTurn();
      }
      close();
    });
  } catch (error) {
    close();
    for (const { reject } of waiting) reject(error);
  }
}

/** Reads in a read-only transaction. With a shared snapshot, reads that follow one another closely take turns in one. */
export function inSnapshot<Result>(reader: Reader, read: (scope: Scope) => Promise<Result>): Promise<Result> {
  const { snapshot } = reader;
  if (!snapshot) return readOnly(reader, read);
  return new Promise((resolve, reject) => {
    // A refusal is one read's own. Any other fault may have spoilt the transaction, and so fails them all.
    const refuse = (error: unknown) =>
      error instanceof ServiceError ? reject(error) : Promise.reject(error);
    const turn = { read: (scope: Scope) => read(scope).then(resolve, refuse), reject };
    if (snapshot.waiting) snapshot.waiting.push(turn);
    else void serve(reader, snapshot, (snapshot.waiting = [turn]));
  });
}
