import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, race, refusalOf } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const over = { name: "Synthetic trial", masking: "doubleBlind" };

test("of two leads who save the details at once, the second is refused", async () => {
  const { lead, projectId } = await addTrial(db);
  const save = (changes) => app.updateProject(lead, { projectId, over, ...over, ...changes });
  expect(await race([save({ name: "First" }), save({ name: "Second" })])).toEqual(["conflict", "done"]);

  // Saving another detail from the same old page would put the old name back.
  const { name } = await app.getProject(lead, { projectId });
  expect((await refusalOf(save({ databaseLock: "2031-01-01" }))).kind).toBe("conflict");
  await save({ name, databaseLock: "2031-01-01" });
  expect(await app.getProject(lead, { projectId })).toMatchObject({ name, databaseLock: "2031-01-01" });
});

test("of two leads who save the approval policy at once, the second is refused", async () => {
  const { lead, projectId } = await addTrial(db);
  const { hash: seenHash } = await app.getPolicy(lead, { projectId });
  const save = (approvals) => app.setPolicy(lead, { projectId, approvals, seenHash });
  expect(await race([save(2), save(3)])).toEqual(["conflict", "done"]);

  const { hash } = await app.getPolicy(lead, { projectId });
  await app.setPolicy(lead, { projectId, approvals: 1, seenHash: hash });
  expect((await app.getPolicy(lead, { projectId })).approvals).toBe(1);
});
