// Compares what was acknowledged with a backup of the database, taken by the command itself.
import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { connect } from "@priorwork/db";
import { openBackup } from "@priorwork/db/backup";
import { COMMAND, environmentOf, type Settings } from "../deployment/processes";
import type { Deployment } from "./deployment";
import type { Acknowledged } from "./team";

type Row = Record<string, string>;
export type Faults = Record<"lost" | "duplicated" | "broken" | "unfinished", string[]>;

/** Gives all that the command prints, however it ends. */
export const runBackup = (settings: Settings, file: string) =>
  new Promise<string>((resolve) =>
    execFile(
      process.execPath,
      [COMMAND, "backup", file],
      { env: environmentOf(settings) },
      (_, out, errors) => resolve(out + errors),
    ),
  );

async function snapshot(settings: Settings, folder: string) {
  const file = join(folder, `${randomUUID()}.backup`);
  const printed = await runBackup(settings, file);
  if (!printed.startsWith("Backed up")) throw new Error(printed);
  const { heading, batches } = await openBackup(file);
  const tables = new Map<string, Row[]>(Object.keys(heading.tables).map((name) => [name, []]));
  for await (const { table, rows } of batches) {
    const named = rows.map((row) =>
      Object.fromEntries(row.map((value, at) => [heading.tables[table]![at], value])),
    );
    tables.get(table)?.push(...(table === "Run" ? named.map(({ id }) => ({ id })) : named));
  }
  return { rows: (table: string) => tables.get(table) ?? [], printed };
}

function hashOfFile(chunks: Row[], fileId: string): string {
  const own = chunks.filter((chunk) => chunk.fileId === fileId);
  const digest = createHash("sha256");
  for (const { bytes = "" } of own.toSorted((a, b) => Number(a.position) - Number(b.position)))
    digest.update(bytes.slice(2), "hex");
  return digest.digest("hex");
}

const repeated = (keys: string[]) => keys.toSorted().filter((key, at, all) => key === all[at - 1]);

export async function findFaults(settings: Settings, folder: string, acknowledged: Acknowledged) {
  const { rows, printed } = await snapshot(settings, folder);
  const events = rows("AuditEvent").map(({ content = "" }) => JSON.parse(content).data);
  const ofType = (type: string) => events.filter((event) => event.type === type);
  const typed = new Set(ofType("draft.edited").flatMap(({ changes }) => changes.map(({ to }: Row) => to)));
  const saved = new Set(ofType("version.saved").map(({ hash }) => hash));
  const recorded = ofType("version.run").map(({ runId }) => String(runId));
  const runs = new Set(rows("Run").map(({ id }) => id));

  const isKept = {
    edits: acknowledged.edits.map(
      ({ targetId, revision, text }) =>
        typed.has(text) &&
        rows("Analysis").some((row) => row.targetId === targetId && Number(row.draftRevision) >= revision),
    ),
    versions: acknowledged.versions.map(({ targetId, number, text }) =>
      rows("Version").some(
        (row) =>
          row.targetId === targetId &&
          Number(row.number) === number &&
          row.content?.includes(text) &&
          saved.has(row.hash),
      ),
    ),
    files: acknowledged.files.map(
      ({ fileId, hash }) =>
        rows("StoredFile").some(({ id }) => id === fileId) && hashOfFile(rows("FileChunk"), fileId) === hash,
    ),
  };
  const faults: Faults = {
    lost: Object.entries(isKept).flatMap(([kind, all]) =>
      all.flatMap((kept, at) => (kept ? [] : `${kind} ${at + 1}`)),
    ),
    duplicated: repeated(recorded).map((id) => `run ${id}`),
    broken: printed.includes("all intact")
      ? []
      : printed.split("\n").filter((line) => /BROKEN|^ {8}/.test(line)),
    unfinished: [
      ...rows("Job").flatMap(({ state, kind, message }) =>
        state === "done" ? [] : `${kind} ${state} ${message ?? ""}`,
      ),
      ...rows("RunRequest").flatMap(({ id = "" }) =>
        runs.has(id) && recorded.includes(id) ? [] : `run ${id}`,
      ),
    ],
  };
  return { faults, runs: runs.size, events: events.length };
}

/** One fault of each kind, made by the superuser behind the triggers' back. */
const SABOTAGE = [
  "SET LOCAL session_replication_role = replica",
  `DELETE FROM "FileChunk" WHERE position = 1`,
  `INSERT INTO "AuditEvent" SELECT (jsonb_populate_record(e, jsonb_build_object('sequence', -1))).*
   FROM "AuditEvent" e WHERE type = 'version.run' LIMIT 1`,
  `UPDATE "Job" SET state = 'running' WHERE id = (SELECT min(id) FROM "Job")`,
];

/** Ends the deployment's servers and ruins its data. Gives the checks that did not notice. */
export async function blindChecks(deployment: Deployment, folder: string, acknowledged: Acknowledged) {
  const { url, close } = await deployment.takeOver();
  const db = connect(url);
  await db.$transaction(SABOTAGE.map((statement) => db.$executeRawUnsafe(statement)));
  await db.$disconnect();
  await close();
  const { faults } = await findFaults(deployment.settings, folder, acknowledged);
  return Object.entries(faults).flatMap(([name, found]) => (found.length > 0 ? [] : name));
}
