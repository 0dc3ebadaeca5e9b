import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as app from "..";
import { type Caller, ServiceError } from "../use-case";
import { createTestDatabase } from "../testing";

/** An unused database with a folder for its audit keys, as a backup's source or a restore's destination. */
export async function createWorkspace() {
  const { db, url, close } = await createTestDatabase();
  const folder = await mkdtemp(join(tmpdir(), "priorwork-backup-"));
  const isEmbedded = !process.env.TEST_DATABASE_URL;
  return {
    db,
    url,
    folder,
    isEmbedded,
    audit: { folder: join(folder, "audit"), database: "test" },
    nextUrl: async () => url,
    async open() {
      await db.$disconnect();
      return { url, isEmbedded, close: async () => {} };
    },
    async close() {
      await close();
      await rm(folder, { recursive: true });
    },
  };
}

type Read = (caller: Caller, input: unknown) => Promise<unknown>;

/** Every use case that gives a screen its data, by name. */
export const READS = new Map(
  Object.entries<unknown>(app).flatMap(([name, read]) =>
    /^(get|list)[A-Z]/.test(name) ? [[name, read as Read]] : [],
  ),
);

/** The answer as JSON, or nothing if it is refused. */
export const tryRead = (read: Read, caller: Caller, input: unknown): Promise<string | undefined> =>
  read(caller, input).then(
    (answer) => JSON.stringify(answer),
    (error: unknown) => (error instanceof ServiceError ? undefined : Promise.reject(error)),
  );

const FACT = /\b[\da-f]{64}\b|"kind":"(prespecified|amended|superseded|postHoc)"/g;

/** The hashes and labels in an answer. */
export const factsIn = (json: string): string[] => [...new Set(json.match(FACT))];

/** What a stored workspace held when it was written, and each read that then had an answer. */
export type Expected = {
  fingerprint: string;
  /** Each has a bundle of its name. */
  projects: { name: string; projectId: string; lead: string; labels: string[] }[];
  reads: { name: string; email: string; input?: object; facts: string[] }[];
};
