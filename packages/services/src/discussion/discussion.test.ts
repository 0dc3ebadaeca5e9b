import { MOST_COMMENTS } from "@priorwork/domain/discussion";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, changeSource, createTestDatabase, race, refusalOf, refusedFields } from "../testing";
import { unpack } from "../use-case";

const { db, close } = await createTestDatabase();
afterAll(close);

const DISCOUNT = { subject: "field", subjectKey: "discount" } as const;

async function addThread(body = "Why a half?") {
  const trial = await addTrial(db);
  const { threadId, commentId } = await app.startThread(trial.reviewer, { ...trial.at, ...DISCOUNT, body });
  const inThread = { projectId: trial.projectId, threadId };
  const read = async () => (await app.getThread(trial.viewer, inThread)).thread;
  return { ...trial, inThread, commentId, read };
}

test("a thread follows its field across versions, and each comment says what it was made on", async () => {
  const { analyst, viewer, at, inThread } = await addThread();
  const reply = (version?: number) => app.replyToThread(analyst, { ...inThread, body: "A reply", version });
  for (const discount of ["0.5", "0.3"]) {
    const fields = { method: "power", discount };
    await app.saveDraft(analyst, { ...at, patch: fields });
    await reply();
    await app.saveVersion(analyst, { ...at, fields });
    await reply();
  }
  await reply(1);
  expect((await refusalOf(reply(3))).kind).toBe("notFound");

  const { threads } = await app.getThreadsOn(viewer, { ...at, ...DISCOUNT });
  expect(threads.map(({ comments }) => comments.map(({ madeOn }) => madeOn))).toEqual([
    ["First draft", "First draft", "Version 1", "Draft after version 1", "Version 2", "Version 1"],
  ]);
});

test("threads follow a renamed source or scenario, and outlive a scenario", async () => {
  const { analyst, projectId, sourceId, at } = await addTrial(db);
  const start = (subject: "source" | "scenario", subjectKey: string) =>
    app.startThread(analyst, { ...at, subject, subjectKey, body: "A question" });
  const names = async () =>
    (await app.listThreads(analyst, { projectId })).threads.map(({ subjectName }) => subjectName).toSorted();

  await app.saveDraft(analyst, { ...at, patch: { method: "power", "scenario.weaker.position": "1" } });
  await start("source", sourceId);
  await start("scenario", "weaker");
  await start("scenario", "no-borrowing");
  expect(await names()).toEqual(["No borrowing", "Study A", "Weaker borrowing"]);

  await changeSource(analyst, { projectId, sourceId, name: "Study B" });
  await app.saveDraft(analyst, { ...at, patch: { "scenario.weaker.name": "Sceptical" } });
  expect(await names()).toEqual(["No borrowing", "Sceptical", "Study B"]);

  const removal = { "scenario.weaker.name": null, "scenario.weaker.position": null };
  await app.saveDraft(analyst, { ...at, patch: removal });
  await start("scenario", "weaker");
  expect(await names()).toEqual(["No borrowing", "Study B", "Weaker borrowing", "Weaker borrowing"]);
});

test("a subject that the target does not have, and an empty or overlong comment, are refused", async () => {
  const [{ analyst, at }, other] = [await addTrial(db), await addTrial(db)];
  const start = (input: object) => app.startThread(analyst, { ...at, ...DISCOUNT, body: "Why?", ...input });
  const strangers = [
    { subjectKey: "toString" },
    { subject: "source", subjectKey: other.sourceId },
    { subject: "scenario", subjectKey: "absent" },
  ];
  expect(await race(strangers.map(start))).toEqual(["notFound", "notFound", "notFound"]);
  for (const body of [" \n", "x".repeat(5001)])
    expect(await refusedFields(start({ body }))).toEqual(["body"]);
  expect(await app.countThreads(analyst, at)).toEqual([]);
});

test("an edit keeps the comment's place and every earlier text, and cannot undo another edit", async () => {
  const { reviewer, lead, projectId, inThread, commentId, read } = await addThread("First");
  await app.replyToThread(lead, { ...inThread, body: "A reply" });
  const edit = (id: string, body: string) => app.editComment(reviewer, { projectId, commentId: id, body });
  const second = await edit(commentId, "Second");
  expect(await race([edit(second.commentId, "Third"), edit(second.commentId, "Third")])).toEqual([
    "conflict",
    "done",
  ]);
  expect((await read()).comments).toMatchObject([
    {
      id: commentId,
      body: "Third",
      editedAt: expect.any(Date),
      earlier: [{ body: "Second" }, { body: "First" }],
    },
    { body: "A reply", editedAt: null, earlier: [] },
  ]);
});

test("only an explicit act resolves or reopens a thread, and each change has its audit event", async () => {
  const { analyst, reviewer, projectId, at, inThread, commentId, read } = await addThread("First");
  const reply = () => app.replyToThread(analyst, { ...inThread, body: "A reply" });
  await reply();
  expect((await refusalOf(app.resolveThread(reviewer, { ...inThread, seen: 1 }))).kind).toBe("conflict");
  await app.resolveThread(reviewer, { ...inThread, seen: 2 });
  await app.resolveThread(analyst, inThread);
  await reply();
  expect((await read()).resolved?.by).toBe("reviewer");
  expect(await app.countThreads(analyst, at)).toEqual([{ ...DISCOUNT, open: 0, resolved: 1 }]);
  expect(await app.listThreads(analyst, { projectId, resolved: true })).toMatchObject({
    totals: { open: 0, resolved: 1 },
    threads: [{ replies: 2 }],
  });

  await app.reopenThread(analyst, inThread);
  expect(await app.countThreads(analyst, at)).toEqual([{ ...DISCOUNT, open: 1, resolved: 0 }]);
  await app.editComment(reviewer, { projectId, commentId, body: "Second" });
  const events = await db.auditEvent.findMany({
    where: { chain: projectId, content: { contains: inThread.threadId } },
    orderBy: { sequence: "asc" },
  });
  expect(events.map(({ content }) => unpack(content))).toMatchObject([
    { type: "thread.started", subjectName: "Discount", changes: [{ from: null, to: "First" }] },
    { type: "comment.added" },
    { type: "thread.resolved" },
    { type: "comment.added" },
    { type: "thread.reopened" },
    { type: "comment.edited", changes: [{ from: "First", to: "Second" }] },
  ]);
});

test("a full thread takes no more", async () => {
  const { analyst, inThread } = await addThread();
  const comment = { threadId: inThread.threadId, authorId: analyst.userId, body: "More", onDraft: true };
  await db.comment.createMany({ data: Array.from({ length: MOST_COMMENTS - 2 }, () => comment) });
  const reply = () => app.replyToThread(analyst, { ...inThread, body: "The last" });
  expect(await race([reply(), reply()])).toEqual(["conflict", "done"]);
});
