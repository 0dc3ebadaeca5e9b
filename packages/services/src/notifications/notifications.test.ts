import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, createTestDatabase, type Person, type Trial } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const ask = ({ reviewer, at }: Trial, body: string) =>
  app.startThread(reviewer, { ...at, subject: "field", subjectKey: "discount", body });

/** The kinds of each person's notifications, oldest first. */
const heard = (...people: Person[]) =>
  Promise.all(
    people.map(async (person) =>
      (await app.listNotifications(person)).notifications.map(({ kind }) => kind).toReversed(),
    ),
  );

test("each person hears once of what concerns them, and never of their own doing", async () => {
  const trial = await addTrial(db);
  const { lead, analyst, reviewer, viewer, custodian, projectId } = trial;
  const { threadId, commentId } = await ask(trial, "@analyst @reviewer Planted 13.0417");
  await app.replyToThread(analyst, { projectId, threadId, body: "@reviewer Planted" });
  await app.editComment(reviewer, { projectId, commentId, body: "@analyst @viewer Planted" });
  await app.replyToThread(reviewer, { projectId, threadId, body: "Planted" });
  await app.resolveThread(analyst, { projectId, threadId });

  expect(await heard(lead, analyst, reviewer, viewer, custodian)).toEqual([
    ["threadStarted"],
    ["mentioned", "replied"],
    ["mentioned", "threadResolved"],
    ["mentioned", "replied", "threadResolved"],
    [],
  ]);
  expect((await app.listNotifications(lead)).notifications).toMatchObject([
    {
      sentence: "reviewer started a thread on “Discount”",
      project: "Synthetic trial",
      path: `/projects/${projectId}/discussion/${threadId}`,
    },
  ]);
  expect(JSON.stringify(await db.notification.findMany())).not.toContain("Planted");
});

test("people mark only their own as read, one or all", async () => {
  const trial = await addTrial(db);
  const { lead, analyst } = trial;
  for (const body of ["One", "Two", "Three"]) await ask(trial, body);
  const unread = async (person: Person) => (await app.listNotifications(person)).unread;
  const [{ id }] = (await app.listNotifications(lead)).notifications;

  await app.markNotificationsRead(analyst, { id });
  expect([await unread(lead), await unread(analyst)]).toEqual([3, 3]);
  await app.markNotificationsRead(lead, { id });
  await app.markNotificationsRead(analyst, {});
  expect([await unread(lead), await unread(analyst)]).toEqual([2, 0]);
  expect((await app.listNotifications(lead)).notifications.at(-1)).toMatchObject({ id, isRead: true });
});

test("someone who has left hears nothing more of a project, and keeps nothing of it", async () => {
  const trial = await addTrial(db);
  const { lead, analyst, projectId } = trial;
  const { threadId } = await ask(trial, "@analyst Why?");
  await app.leaveProject(analyst, { projectId });
  await app.replyToThread(lead, { projectId, threadId, body: "@analyst?" });
  expect(await app.listNotifications(analyst)).toMatchObject({ unread: 0, notifications: [] });
  expect(await db.notification.count({ where: { userId: analyst.userId } })).toBe(1);
  expect(await app.getHome(analyst)).toMatchObject({ waiting: [], projects: [], archived: [] });
});
