import type { Database } from "@priorwork/db";
import { inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, member, query, type UseCase } from "../use-case";
import { ACCOUNTS_CHAIN } from "./chain";

export const noInput: z.ZodType<object, object> = z.object({});

/**
 * One piece of work on a chain, as two use cases: a member's on their project's, and an administrator's on that of
 * accounts. It runs after the transaction that admits them, since it may read a long chain.
 */
export function onTrail<Input, Checked extends object, Result>(
  input: z.ZodType<Checked, Input>,
  work: (db: Database, chain: string, input: Checked) => Promise<Result>,
): { project: UseCase<Input & { projectId: string }, Result>; accounts: UseCase<Input, Result> } {
  const admitMember = query({
    input: z.intersection(input, inProject),
    allow: member("read"),
    run: async (_scope, checked) => checked,
  });
  const admitAdministrator = query({ input, allow: administrator, run: async (_scope, checked) => checked });
  return {
    async project(caller, typed) {
      const checked = await admitMember(caller, typed);
      return work(caller.db, checked.projectId, checked);
    },
    accounts: async (caller, typed) =>
      work(caller.db, ACCOUNTS_CHAIN, await admitAdministrator(caller, typed)),
  };
}
