import { createHash } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import * as app from "..";
import { addTrial, createTestDatabase, race } from "../testing";
import { command, done, hashOf, pack, query, signedIn, unchanged, unpack } from "../use-case";

const { db, close } = await createTestDatabase();
afterAll(close);

test("concurrent writes make one unbroken chain, in order of time, which pages list in full", async () => {
  const { analyst, lead, projectId, at } = await addTrial(db);
  const writes = Array.from({ length: 30 }, (_, index) =>
    app.saveDraft(index % 2 ? analyst : lead, { ...at, patch: { [`f${index}`]: "x" } }),
  );
  expect(await race(writes)).toEqual(Array(30).fill("done"));
  expect(Object.keys((await app.getEditor(lead, at)).draft.fields)).toHaveLength(30);
  expect(await app.verifyProjectChain(lead, { projectId })).toMatchObject({ intact: true, events: 34 });

  const first = await app.listProjectEvents(lead, { projectId, limit: 17 });
  const second = await app.listProjectEvents(lead, { projectId, limit: 17, cursor: first.nextCursor });
  const events = [...first.events, ...second.events].toReversed();
  expect(second.nextCursor).toBeNull();
  expect(events.map(({ sequence }) => sequence)).toEqual(Array.from({ length: 34 }, (_, index) => index + 1));
  const times = events.map(({ createdAt }) => Date.parse(createdAt));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(
    (await app.listProjectEvents(lead, { projectId, kind: "main" })).events.map(({ sentence }) => sentence),
  ).toEqual([
    "analyst decided on “Study A” for “Adverse event by day 30”: harmonize and borrow.",
    "analyst added the source “Study A”.",
    "analyst defined the target “Adverse event by day 30”.",
    "lead created the project “Synthetic trial”.",
  ]);
});

test("nothing is written without its event", async () => {
  const { lead } = await addTrial(db);
  const renaming = (outcome: unknown) => ({
    input: z.void(),
    allow: signedIn,
    run: ({ tx, actor }) =>
      tx.user.update({ where: { id: actor.id }, data: { name: "Renamed" } }).then(() => outcome),
  });
  await command(renaming(unchanged(null)))(lead);
  await expect(command(renaming(done(null, { type: "unlisted" })))(lead)).rejects.toThrow(/no audit event/);
  await expect(query(renaming(null))(lead)).rejects.toThrow(/read-only/);
  expect((await app.getActor(lead)).name).toBe("lead");
});

test("hashes are over RFC 8785 JSON, and content survives the database", async () => {
  const canonical = String.raw`{"a":[1e+21,1e-7,0,0.30000000000000004],"b":"\u0000\n€","🧪":null}`;
  const value = { "🧪": null, b: "\0\n€", a: [1e21, 1e-7, -0, 0.1 + 0.2], c: undefined };
  expect(hashOf(value)).toBe(createHash("sha256").update(canonical).digest("hex"));

  const { analyst, targetId } = await addTrial(db);
  const data = {
    targetId,
    number: 2,
    authorId: analyst.userId,
    ...pack([5e-324, Number.MAX_VALUE, value.b, "🧪"]),
  };
  await expect(db.targetRevision.create({ data: { ...data, content: "{}" } })).rejects.toThrow(
    /hash_of_content/,
  );
  expect(unpack((await db.targetRevision.create({ data })).content)).toEqual([
    5e-324,
    Number.MAX_VALUE,
    value.b,
    "🧪",
  ]);
});
