import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { connect, type Database } from "@priorwork/db";
import { visitEmbedded } from "@priorwork/db/embedded";
import { createEmptyDatabase, snapshot } from "@priorwork/db/testing";
import { WorkspaceServer } from "./workspace-server";

/** Optimizing WebAssembly costs more than it saves in a server that lives for minutes. */
export const shortLivedServer = (settings: Record<string, string> = {}, onDispose?: () => Promise<void>) =>
  new WorkspaceServer(settings, ["--liftoff-only"], onDispose);

export const POSTGRES = process.env.TEST_DATABASE_URL;

/** On a copy of the data folder that the global setup made. */
export function embeddedServer(settings: Record<string, string> = {}): WorkspaceServer {
  const server = shortLivedServer(settings);
  cpSync(String(process.env.TEMPLATE_DATA), server.dataFolder, { recursive: true });
  return server;
}

/** A Postgres server answers with a fraction of the embedded database's work, so it serves where there is one. */
export async function newServer(settings: Record<string, string> = {}): Promise<WorkspaceServer> {
  if (!POSTGRES) return embeddedServer(settings);
  const { url, close } = await createEmptyDatabase(POSTGRES);
  return shortLivedServer({ ...settings, DATABASE_URL: url }, close);
}

export async function inDatabaseOf<Result>(
  server: WorkspaceServer,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = connect(server.databaseUrl || (await (await visitEmbedded(server.dataFolder)).nextUrl()));
  return work(db).finally(() => db.$disconnect());
}

/** Starting a server and warming it up costs as much as a short file of tests. `rewind` makes this one new again. */
export async function startReusableServer() {
  const server = await newServer();
  await server.start();
  const db = connect(server.databaseUrl);
  const restore = await snapshot(db);
  return {
    server,
    async rewind() {
      // First, so that the worker can store nothing more.
      await db.job.deleteMany();
      await restore();
      const signed = join(server.dataFolder, "audit/checkpoints");
      for (const name of readdirSync(signed, { recursive: true, encoding: "utf8" })) {
        if (name.endsWith(".json")) rmSync(join(signed, name));
      }
    },
    async dispose() {
      await db.$disconnect();
      await server.dispose();
    },
  };
}
