import type { Caller } from "@priorwork/services";
import { addPerson, type Person, type TestDatabase, visitor } from "@priorwork/services/testing";
import type { Name } from "./area";
import { AREAS } from "./rules";
import { type Opened, openScene, setScene } from "./scene";
import { SECRETS } from "./secrets";

type Database = TestDatabase["db"];

/** The opened scene, with everyone who may knock. The outsider leads another project. */
export async function openStage(db: Database, outsider?: Person) {
  const opened = await openScene(db);
  const { lead, analyst, reviewer, custodian, viewer } = opened;
  const people: Record<Name, Caller> = {
    lead,
    analyst,
    reviewer,
    custodian,
    viewer,
    outsider: outsider ?? (await addPerson(db, "outsider")),
    admin: await addPerson(db, "admin", true),
    visitor: visitor(db),
  };
  return { ...opened, people };
}

/** The scene, with what each area adds to it. */
export async function setStage<Open extends Opened>(opened: Open, secrets = SECRETS) {
  const scene = await setScene(opened, secrets);
  for (const area of AREAS) Object.assign(scene, await area.add?.(scene));
  return { ...opened, ...scene };
}

let copies = 0;

/** Copies every table, and gives a function that puts the copies back: far quicker than setting a scene again. */
export async function snapshot(db: Database): Promise<() => Promise<void>> {
  const copy = `copy${++copies}`;
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public'`;
  const forEach = (sql: (name: string) => string) => tables.map(({ name }) => sql(name)).join(" ");
  const run = async (sql: string) => {
    await db.$executeRawUnsafe(`DO $$ BEGIN ${sql} END $$`);
  };
  await run(`CREATE SCHEMA ${copy}; ${forEach((name) => `CREATE TABLE ${copy}.${name} AS TABLE ${name};`)}`);
  // A replica fires no triggers, so neither foreign keys nor the append-only tables object.
  const putBack = (name: string) =>
    `DELETE FROM ${name}; INSERT INTO ${name} OVERRIDING SYSTEM VALUE TABLE ${copy}.${name};`;
  return () => run(`SET LOCAL session_replication_role = replica; ${forEach(putBack)}`);
}
