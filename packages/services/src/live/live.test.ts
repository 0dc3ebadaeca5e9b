import { setTimeout as pause } from "node:timers/promises";
import { connect } from "@priorwork/db";
import { afterAll, expect, onTestFinished, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  addTrial,
  createTestDatabase,
  DIED,
  records,
  refusalOf,
  upload,
  workOn,
} from "../testing";

const { db, url, close } = await createTestDatabase();
// Readers follow through another server than the one that writes.
const otherServer = connect(url);
afterAll(async () => {
  await otherServer.$disconnect();
  await close();
});

async function follow({ sessionId }, follower = {}) {
  const left = new AbortController();
  onTestFinished(() => left.abort());
  const changes = app.followChanges({ db: otherServer, sessionId }, follower, left.signal);
  const next = async () => (await changes.next()).value;
  return { first: await next(), next, changes };
}

const edit = ({ analyst, at }, discount = "0.5") => app.saveDraft(analyst, { ...at, patch: { discount } });

test("a stream begins with what its page missed, then says only what kind of thing happened", async () => {
  const trial = await addTrial(db);
  const { first, next } = await follow(trial.viewer, { projectId: trial.projectId, after: 3 });
  expect(first).toEqual({ sequence: 4, types: ["source.harmonized"], elsewhere: false });
  const news = next();
  await edit(trial);
  expect(await news).toEqual({ sequence: 5, types: ["draft.edited"], elsewhere: false });
});

test("a page outside any project hears of all the reader's, but not of draft edits", async () => {
  const trial = await addTrial(db);
  const { first, next } = await follow(trial.viewer);
  expect(first).toBeNull();
  const news = next();
  await edit(trial);
  expect(await Promise.race([news, pause(600, "silence")])).toBe("silence");
  await app.saveSource(trial.analyst, { projectId: trial.projectId, name: "Study B" });
  expect(await news).toEqual({ types: [], elsewhere: true });
});

test("sealed work, other people's projects and their sessions do not make it tick", async () => {
  const trial = await addTrial(db);
  const { custodian, lead, projectId, at } = trial;
  const file = records("S", "DIED", [
    [7, "Y"],
    [13, "N"],
  ]);
  const { fileId, cutId } = await upload(custodian, { projectId, newCut: "interim" }, file);
  // A custodian's first look is on the trail. The work that follows is not.
  await workOn(custodian, { ...at, cutId }, { fileId });
  const { next } = await follow(lead, { projectId });
  const news = next();

  await workOn(custodian, { ...at, cutId }, { participant: "ID", steps: [DIED] });
  const { viewer } = await addTrial(db);
  await app.revokeSession(viewer, { sessionId: viewer.sessionId });
  // Several polls' worth, in which a tick would come first.
  await pause(600);
  await edit(trial);
  expect(await news).toMatchObject({ types: ["draft.edited"], elsewhere: false });
});

test.each([
  [
    "removal",
    "notFound",
    ({ lead, viewer, projectId }) => app.removeMember(lead, { projectId, userId: viewer.userId }),
  ],
  ["signing out", "signedOut", ({ viewer }) => app.revokeSession(viewer, { sessionId: viewer.sessionId })],
  [
    "deactivation",
    "signedOut",
    async ({ viewer }) =>
      app.setAccountActive(await addPerson(db, "admin", true), { userId: viewer.userId, active: false }),
  ],
])("%s ends an open stream, with no further news", async (_name, kind, end) => {
  const trial = await addTrial(db);
  const follower = { projectId: trial.projectId, after: 4 };
  const { next } = await follow(trial.viewer, follower);
  const ending = refusalOf(next());
  await end(trial);
  expect((await ending).kind).toBe(kind);
  expect((await refusalOf(app.mayFollow(trial.viewer, follower))).kind).toBe(kind);
});

test("a page made for one person is not revived by another's session", async () => {
  const { lead, custodian, projectId } = await addTrial(db);
  expect((await refusalOf(follow(lead, { projectId, account: custodian.userId }))).kind).toBe("signedOut");
});

test("a server that is closing ends its streams", async () => {
  const { viewer, projectId } = await addTrial(db);
  const { changes } = await follow(viewer, { projectId });
  const last = changes.next();
  app.endStreams();
  expect(await last).toMatchObject({ done: true });
});
