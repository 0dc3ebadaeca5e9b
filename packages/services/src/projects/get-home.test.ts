import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { readyToSign, release } from "../review/testing";
import { addPerson, addTrial, createTestDatabase, type Person, type Trial } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const ask = ({ reviewer, at, sourceId }: Trial, body: string) =>
  app.startThread(reviewer, { ...at, subject: "source", subjectKey: sourceId, body });

const waitingFor = (...people: Person[]) =>
  Promise.all(people.map(async (person) => (await app.getHome(person)).waiting.map(({ kind }) => kind)));

test("a thread waits for whoever's turn it is, until it is resolved", async () => {
  const trial = await addTrial(db);
  const { lead, analyst, reviewer, projectId } = trial;
  const { threadId } = await ask(trial, "Is the window the same?");
  expect(await waitingFor(lead, analyst, reviewer)).toEqual([["question"], ["question"], []]);
  await app.replyToThread(analyst, { projectId, threadId, body: "Yes. Do you agree, @lead?" });
  expect(await waitingFor(lead, analyst, reviewer)).toEqual([["mention"], [], ["reply"]]);
  expect((await app.getHome(lead)).waiting).toMatchObject([{ threadId, subjectName: "Study A" }]);
  await app.resolveThread(reviewer, { projectId, threadId });
  expect(await waitingFor(lead, analyst, reviewer)).toEqual([[], [], []]);
});

test("a review, requested changes and a sealed final cut each wait for their person", async () => {
  const { lead, analyst, reviewer, custodian, projectId, targetId, at } = await addTrial(db);
  const version = { ...at, number: 1 };
  await app.saveVersion(analyst, {
    ...at,
    fields: { method: "pooled", "rationale.pooling": "One protocol" },
  });
  await app.requestReview(analyst, { ...version, approverIds: [reviewer.userId] });
  expect(await waitingFor(lead, analyst, reviewer)).toEqual([[], [], ["review"]]);
  expect((await app.listNotifications(reviewer)).notifications).toMatchObject([
    {
      sentence: "analyst asked you to review version 1",
      path: `/projects/${projectId}/targets/${targetId}/review/1`,
    },
  ]);

  const signing = await readyToSign(reviewer, version);
  await app.signVersion(reviewer, { ...signing, meaning: "changesRequested", comment: "Discount it" });
  const outcomes = { [targetId]: { control: { events: 9, n: 60 } } };
  const { id: cutId } = await app.enterCut(custodian, { projectId, kind: "final", outcomes });
  expect(await waitingFor(lead, analyst, reviewer)).toEqual([["release"], ["changes"], []]);
  await release(lead, { projectId, cutId });
  expect(await waitingFor(lead)).toEqual([[]]);
});

test("an archived project is listed apart, and nothing in it waits", async () => {
  const trial = await addTrial(db);
  const { lead, analyst, projectId, at } = trial;
  await ask(trial, "A question");
  await app.saveVersion(analyst, { ...at, fields: {} });
  const card = { id: projectId, role: "lead", versions: 1, openThreads: 1, isUnblinded: false };
  expect(await app.getHome(lead)).toMatchObject({ waiting: [{}], projects: [card], archived: [] });
  await app.archiveProject(lead, { projectId, reason: "Finished" });
  expect(await app.getHome(lead)).toMatchObject({ waiting: [], projects: [], archived: [card] });
});

test("more projects take no more queries, and the most recently active comes first", async () => {
  let queries = 0;
  const counted = db.$extends({ query: { $allOperations: ({ query, args }) => (queries++, query(args)) } });
  const first = await addTrial(db);
  await ask(first, "A question");
  async function load() {
    queries = 0;
    return { ...(await app.getHome({ ...first.lead, db: counted })), queries };
  }
  const few = await load();

  const others = [await addTrial(db), await addTrial(db)];
  for (const trial of others) {
    await db.membership.create({
      data: { projectId: trial.projectId, userId: first.lead.userId, role: "lead" },
    });
    await ask(trial, "A question");
  }
  const many = await load();
  expect(few.queries).toBeGreaterThan(0);
  expect([many.queries, many.waiting.length]).toEqual([few.queries, 3]);
  expect(many.projects.map(({ id }) => id)).toEqual(
    [others[1], others[0], first].map((one) => one.projectId),
  );
});

test("projects come a page at a time, and can be found by name or registry number", async () => {
  const person = await addPerson(db, "lead");
  for (let number = 1; number <= 27; number++) {
    const details = { name: `Trial ${number}`, registryNumber: `REG-${100 + number}`, masking: "openLabel" };
    await app.createProject(person, details);
  }
  const names = async (input) => (await app.getHome(person, input)).projects.map(({ name }) => name);
  expect(await names({})).toHaveLength(25);
  expect(await names({ page: 2 })).toEqual(["Trial 2", "Trial 1"]);
  expect((await app.getHome(person, { page: 9 })).paging.projects).toEqual({ page: 2, size: 25, total: 27 });
  expect(await names({ find: "reg-113 TRIAL" })).toEqual(["Trial 13"]);
  expect(await names({ find: "%" })).toEqual([]);
});
