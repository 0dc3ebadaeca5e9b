import { afterAll, expect, test } from "vitest";
import { addTrial, createTestDatabase, upload } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

// A new table is insert-only unless it is named here.
const WORKING_STATE = [
  "ApprovalPolicy",
  "ImportedBundle",
  "ImportReader",
  "Invitation",
  "Job",
  "Membership",
  "Notification",
  "OutcomeView",
  "ParticipantSet",
  "ProviderIdentity",
  "ProviderVisit",
  "RequestCount",
  "ReviewLook",
  "ReviewTick",
  "SecondFactor",
  "Secret",
  "Session",
  "SignInAttempt",
  "Upload",
  "Worksheet",
  "migrations",
];
const EDITABLE = ["Analysis", "Project", "Source", "Target", "Thread", "User"];

const tables = await db.$queryRaw<{ name: string; column: string }[]>`
  SELECT table_name::text AS name, column_name::text AS column FROM information_schema.columns
  WHERE table_schema = 'public' AND ordinal_position = 1`;
const records = tables.filter(({ name }) => !WORKING_STATE.includes(name));

test.each(records)("$name is permanent", async ({ name, column }) => {
  const statements = [`TRUNCATE "${name}" CASCADE`];
  if (name !== "FileChunk") statements.push(`DELETE FROM "${name}"`);
  if (!EDITABLE.includes(name)) statements.push(`UPDATE "${name}" SET "${column}" = "${column}"`);
  for (const statement of statements) {
    await expect(db.$executeRawUnsafe(statement)).rejects.toThrow(`on ${name} is refused`);
  }
});

test("a file is kept byte for byte until its purge is recorded", async () => {
  const { lead, projectId, sourceId } = await addTrial(db);
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const { fileId } = await upload(lead, { projectId, sourceId }, bytes);
  const where = { fileId_position: { fileId, position: 0 } };
  await expect(db.fileChunk.create({ data: { fileId, position: 1, bytes } })).rejects.toThrow(
    "not being uploaded",
  );
  await expect(db.fileChunk.delete({ where })).rejects.toThrow("no purge");
  await db.filePurge.create({ data: { fileId, authorId: lead.userId, reason: "The agreement ended" } });
  expect((await db.fileChunk.delete({ where })).bytes).toEqual(bytes);
});
