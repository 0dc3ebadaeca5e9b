import { channel } from "node:diagnostics_channel";
import type { Database } from "@priorwork/db";
import type { z } from "zod";
import { noteAsker } from "../accounts/queue-share";
import { ACCOUNTS_CHAIN, appendEvent, lockChain } from "../audit/chain";
import type { Guard } from "./guards";
import { openScope, type Scope } from "./open-scope";
import type { Outcome } from "./outcome";
import { parseInput } from "./parse-input";
import { inSnapshot, type SharedSnapshot } from "./snapshot";
import { newViews, newViewsInSnapshot, recordViews, type View } from "./views";

/** Who is asking: the id of their session, if they have one. */
export type Caller = {
  db: Database;
  sessionId: string | null;
  /** How many unfinished jobs their account may have. The server's own work has no limit. */
  mostJobs?: number;
  /** An empty object lets their queries share transactions. */
  snapshot?: SharedSnapshot;
};

export type UseCase<Input, Result> = (caller: Caller, input: Input) => Promise<Result>;

type Definition<Schema extends z.ZodType, Admitted extends Scope, Returned> = {
  input: Schema;
  allow: Guard<NoInfer<z.output<Schema>>, Admitted>;
  run: (scope: Admitted, input: z.output<Schema>) => Promise<Returned>;
};

/** Hears of each committed write, from any bundle in this process, so that a worker can be woken for its jobs. */
export const writes = channel("priorwork:writes");

const projectOf = (chain: string) => (chain === ACCOUNTS_CHAIN ? undefined : chain);

/** What a use case gives when it writes nothing itself, and the views of outcomes that it holds. */
type Read<Result> = { result: Result; views: View[] };

async function handOver<Result>(db: Database, { result, views }: Read<Result>): Promise<Result> {
  if (views.length > 0) await db.$transaction((tx) => recordViews(tx, views));
  return result;
}

/** Thrown, since nothing else makes Prisma roll back. */
class Unchanged<Result> extends Error {
  constructor(readonly read: Read<Result>) {
    super();
  }
}

/** A read of one consistent snapshot, in which the database refuses any write. Its views of outcomes go on record. */
export function query<Schema extends z.ZodType, Admitted extends Scope, Result>(
  definition: Definition<Schema, Admitted, Result>,
): UseCase<z.input<Schema>, Result> {
  return async (caller, typed) => {
    const input = parseInput(definition.input, typed);
    const projectId = projectOf(definition.allow.chain(input));
    const read = await inSnapshot({ ...caller, projectId }, async (opened) => {
      const scope = await definition.allow.admit(opened, input);
      return { result: await definition.run(scope, input), views: await newViewsInSnapshot(scope.tx) };
    });
    return handOver(caller.db, read);
  };
}

/** The one way to write: lock the chain, check the permission, make the change, append its events, commit. */
export function command<Schema extends z.ZodType, Admitted extends Scope, Result>(
  definition: Definition<Schema, Admitted, Outcome<Result>>,
): UseCase<z.input<Schema>, Result> {
  return async ({ db, sessionId, mostJobs }, typed) => {
    const input = parseInput(definition.input, typed);
    const chain = definition.allow.chain(input);
    try {
      const outcome = await db.$transaction(async (tx) => {
        await lockChain(tx, chain);
        const scope = await definition.allow.admit(await openScope(tx, sessionId, projectOf(chain)), input);
        if (scope.actor) noteAsker(tx, { id: scope.actor.id, mostJobs });
        const outcome = await definition.run(scope, input);
        const views = outcome.kind === "refused" || outcome.result === undefined ? [] : await newViews(tx);
        if (outcome.kind === "unchanged") throw new Unchanged({ result: outcome.result, views });
        for (const entry of outcome.entries) {
          await appendEvent(tx, {
            chain,
            ...("event" in entry ? entry : { event: entry, actor: scope.actor }),
          });
        }
        await recordViews(tx, views);
        return outcome;
      });
      if (outcome.kind === "refused") throw outcome.error;
      writes.publish(undefined);
      return outcome.result;
    } catch (error) {
      if (!(error instanceof Unchanged)) throw error;
      return handOver<Result>(db, error.read);
    }
  };
}
