import { afterAll, expect, test } from "vitest";
import { addTrial, createTestDatabase } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

// A new table is insert-only unless it is named here.
const WORKING_STATE = ["Invitation", "Membership", "Secret", "Session", "SignInAttempt", "migrations"];
const EDITABLE = ["Analysis", "Project", "Source", "Target", "Thread", "User"];

const tables = await db.$queryRaw<{ name: string; column: string }[]>`
  SELECT table_name::text AS name, column_name::text AS column FROM information_schema.columns
  WHERE table_schema = 'public' AND ordinal_position = 1`;
const records = tables.filter(({ name }) => !WORKING_STATE.includes(name));

test.each(records)("$name is permanent", async ({ name, column }) => {
  const statements = [`TRUNCATE "${name}" CASCADE`];
  if (name !== "FileBytes") statements.push(`DELETE FROM "${name}"`);
  if (!EDITABLE.includes(name)) statements.push(`UPDATE "${name}" SET "${column}" = "${column}"`);
  for (const statement of statements) {
    await expect(db.$executeRawUnsafe(statement)).rejects.toThrow(`on ${name} is refused`);
  }
});

test("a file is kept byte for byte until its purge is recorded", async () => {
  const { lead, projectId, sourceId } = await addTrial(db);
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const authorId = lead.userId;
  const { id: fileId } = await db.storedFile.create({
    data: {
      projectId,
      sourceId,
      authorId,
      name: "records.xpt",
      size: 256,
      hash: "",
      bytes: { create: { bytes } },
    },
  });
  await expect(db.fileBytes.delete({ where: { fileId } })).rejects.toThrow("no purge");
  await db.filePurge.create({ data: { fileId, authorId, reason: "The agreement ended" } });
  expect((await db.fileBytes.delete({ where: { fileId } })).bytes).toEqual(bytes);
});
