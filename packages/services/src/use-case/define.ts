import { channel } from "node:diagnostics_channel";
import type { Database } from "@priorwork/db";
import type { z } from "zod";
import { noteAsker } from "../accounts/queue-share";
import { appendEvent, lockChain } from "../audit/chain";
import { type Guard, openScope, type Scope } from "./guards";
import type { Outcome } from "./outcome";
import { parseInput } from "./parse-input";
import { inSnapshot, type SharedSnapshot } from "./snapshot";
import { newViews, recordViews } from "./views";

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

/** A read of one consistent snapshot, in which the database refuses any write. Its views of outcomes go on record. */
export function query<Schema extends z.ZodType, Admitted extends Scope, Result>(
  definition: Definition<Schema, Admitted, Result>,
): UseCase<z.input<Schema>, Result> {
  return async (caller, typed) => {
    const input = parseInput(definition.input, typed);
    const { result, views } = await inSnapshot(caller, async (opened) => {
      const scope = await definition.allow.admit(opened, input);
      return { result: await definition.run(scope, input), views: await newViews(scope.tx) };
    });
    if (views.length > 0) await caller.db.$transaction((tx) => recordViews(tx, views));
    return result;
  };
}

/** The one way to write: lock the chain, check the permission, make the change, append its events, commit. */
export function command<Schema extends z.ZodType, Admitted extends Scope, Result>(
  definition: Definition<Schema, Admitted, Outcome<Result>>,
): UseCase<z.input<Schema>, Result> {
  return async ({ db, sessionId, mostJobs }, typed) => {
    const input = parseInput(definition.input, typed);
    const chain = definition.allow.chain(input);
    const outcome = await db.$transaction(async (tx) => {
      await lockChain(tx, chain);
      const scope = await definition.allow.admit(await openScope(tx, sessionId), input);
      if (scope.actor) noteAsker(tx, { id: scope.actor.id, mostJobs });
      await tx.$executeRaw`SAVEPOINT unrecorded`;
      const outcome = await definition.run(scope, input);
      if (outcome.kind === "unchanged") await tx.$executeRaw`ROLLBACK TO SAVEPOINT unrecorded`;
      for (const entry of outcome.kind === "unchanged" ? [] : outcome.entries) {
        await appendEvent(tx, {
          chain,
          ...("event" in entry ? entry : { event: entry, actor: scope.actor }),
        });
      }
      if (outcome.kind !== "refused" && outcome.result !== undefined)
        await recordViews(tx, await newViews(tx));
      return outcome;
    });
    if (outcome.kind === "done") writes.publish(undefined);
    if (outcome.kind === "refused") throw outcome.error;
    return outcome.result;
  };
}
