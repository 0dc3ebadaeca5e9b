import type { Caller } from "@priorwork/services";
import { addPerson, type Person, type TestDatabase, visitor } from "@priorwork/services/testing";
import { callTRPCProcedure, type AnyTRPCProcedure } from "@trpc/server";
import { appRouter } from "../router";
import type { Name, Rule } from "./area";
import { AREAS } from "./rules";
import { type Scene, setScene } from "./scene";

type Database = TestDatabase["db"];

export const RULES: Record<string, Rule<Scene>> = Object.assign({}, ...AREAS.map((area) => area.procedures));

export const procedures = Object.entries<unknown>(appRouter._def.procedures).map(([path, procedure]) => ({
  path,
  type: (procedure as AnyTRPCProcedure)._def.type,
}));

export function call(path: string, caller: Caller, input: unknown): Promise<unknown> {
  return callTRPCProcedure({
    router: appRouter,
    path,
    type: procedures.find((procedure) => procedure.path === path)?.type ?? "query",
    ctx: caller,
    getRawInput: async () => input,
    signal: undefined,
    batchIndex: 0,
  });
}

/** The scene with what each area adds to it, and everyone who may knock. The outsider leads another project. */
export async function setStage(db: Database, outsider?: Person) {
  const scene = await setScene(db);
  for (const area of AREAS) Object.assign(scene, await area.add?.(scene));
  const { lead, analyst, reviewer, custodian, viewer } = scene;
  const people: Record<Name, Caller> = {
    ...{ lead, analyst, reviewer, custodian, viewer },
    outsider: outsider ?? (await addPerson(db, "outsider")),
    admin: await addPerson(db, "admin", true),
    visitor: visitor(db),
  };
  return { ...scene, people };
}

/** Copies every table, and gives a function that puts the copies back: far quicker than setting a scene again. */
export async function snapshot(db: Database): Promise<() => Promise<void>> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'`;
  const forEach = (sql: (name: string) => string) => tables.map(({ name }) => sql(name)).join(" ");
  const run = async (sql: string) => void (await db.$executeRawUnsafe(`DO $$ BEGIN ${sql} END $$`));
  await run(`DROP SCHEMA IF EXISTS copy CASCADE; CREATE SCHEMA copy;
    ${forEach((name) => `CREATE TABLE copy.${name} AS TABLE ${name};`)}`);
  // A replica fires no triggers, so neither foreign keys nor the append-only tables object.
  return () =>
    run(`SET LOCAL session_replication_role = replica;
      ${forEach((name) => `DELETE FROM ${name}; INSERT INTO ${name} OVERRIDING SYSTEM VALUE TABLE copy.${name};`)}`);
}
