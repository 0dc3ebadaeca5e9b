import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  changeCut,
  createTestDatabase,
  type Person,
  race,
  readyToRelease,
  refusalOf,
  refusedFields,
  tokenOf,
  type Trial,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const outcomes = ({ targetId }: Trial, events = 18) => ({ [targetId]: { control: { events, n: 90 } } });
const enter = (trial: Trial, person: Person, confirmUnblinding = false) =>
  app.enterCut(person, {
    projectId: trial.projectId,
    kind: "interim",
    outcomes: outcomes(trial),
    confirmUnblinding,
  });
const cause = async ({ lead, projectId }: Trial) =>
  (await app.getProject(lead, { projectId })).unblinding?.cause;
const readable = async ({ analyst, projectId }: Trial) =>
  (await app.listCuts(analyst, { projectId })).map((cut) => cut.revisions.length > 0);

test("entry by the team unblinds, and only when confirmed", async () => {
  const trial = await addTrial(db);
  expect(await refusedFields(enter(trial, trial.analyst))).toEqual(["confirmUnblinding"]);
  expect([await cause(trial), await readable(trial)]).toEqual([undefined, []]);
  await enter(trial, trial.analyst, true);
  expect(await enter(trial, trial.lead)).toMatchObject({ name: "Interim 2", sealed: false });
  expect([await cause(trial), await readable(trial)]).toEqual(["entry", [true, true]]);
  expect(await db.unblinding.count({ where: { projectId: trial.projectId } })).toBe(1);
});

test("a release unblinds when confirmed, and opens that cut alone", async () => {
  const trial = await addTrial(db);
  const { lead, custodian, projectId } = trial;
  const { id: cutId } = await enter(trial, custodian, true);
  await enter(trial, custodian);
  const signed = await readyToRelease(lead, { projectId, cutId });
  expect(await refusedFields(app.releaseCut(lead, { ...signed, confirmUnblinding: false }))).toEqual([
    "confirmUnblinding",
  ]);
  expect([await cause(trial), await readable(trial)]).toEqual([undefined, [false, false]]);
  const release = () => app.releaseCut(lead, signed);
  expect(await race([release(), release()])).toEqual(["done", "done"]);
  expect([await cause(trial), await readable(trial)]).toEqual(["release", [true, false]]);
});

test("the team can neither correct, probe nor run a sealed cut, and its custodian writes no free text", async () => {
  const trial = await addTrial(db);
  const { lead, custodian, projectId, at } = trial;
  const { id: cutId } = await enter(trial, custodian);
  await app.saveVersion(lead, { ...at, fields: {} });
  const correct = (person: Person, events: number, note = "") =>
    changeCut(person, { projectId, cutId, outcomes: outcomes(trial, events), reason: "lateData", note });
  expect(await refusalOf(correct(lead, 18))).toEqual(await refusalOf(correct(lead, 19)));
  const attempts = [
    correct(lead, 19),
    app.runVersion(lead, { ...at, number: 1, cutId }),
    app.saveVersion(lead, { ...at, fields: {}, cutId }),
  ];
  expect(await race(attempts)).toEqual(Array(3).fill("forbidden"));
  expect(await refusedFields(correct(custodian, 19, "It looks good"))).toEqual(["note"]);
  expect(await correct(custodian, 19)).toEqual({ revision: 2 });
});

test("the hash of a cut does not depend on its figures alone", async () => {
  const trial = await addTrial(db);
  await Promise.all([enter(trial, trial.custodian), enter(trial, trial.custodian)]);
  const [first, second] = (await app.listCuts(trial.custodian, trial.at)).map(
    ({ revisions }) => revisions[0],
  );
  expect(first.outcomes).toEqual(second.outcomes);
  expect(first.hash).not.toBe(second.hash);
});

test("a custodian changes role freely until there is a sealed cut", async () => {
  const trial = await addTrial(db);
  const { lead, custodian, viewer, projectId } = trial;
  const give = ({ userId }: Person, role: string, confirmUnblinding = false) =>
    app.changeRole(lead, { projectId, userId, role, confirmUnblinding });
  await give(custodian, "analyst");
  await give(custodian, "custodian");
  await enter(trial, custodian);
  await give(viewer, "custodian");
  expect(await refusedFields(give(viewer, "viewer"))).toEqual(["confirmUnblinding"]);
  expect(await refusedFields(give(custodian, "analyst"))).toEqual(["confirmUnblinding"]);
  expect(await cause(trial)).toBeUndefined();
  await give(custodian, "analyst", true);
  expect(await cause(trial)).toBe("custodianRole");
});

test("leaving and coming back in another role unblinds too", async () => {
  const trial = await addTrial(db);
  const { lead, custodian, projectId } = trial;
  const invite = (role: string, confirmUnblinding = false) =>
    app.inviteMember(lead, { projectId, email: custodian.email, role, confirmUnblinding });
  const accept = ({ path }: { path: string }) => app.acceptInvitation(custodian, { token: tokenOf(path) });
  await enter(trial, custodian);
  await app.leaveProject(custodian, { projectId });
  await accept(await invite("custodian"));
  await app.removeMember(lead, { projectId, userId: custodian.userId });

  expect(await refusedFields(invite("reviewer"))).toEqual(["confirmUnblinding"]);
  const link = await invite("reviewer", true);
  expect(await cause(trial)).toBeUndefined();
  await accept(link);
  expect(await cause(trial)).toBe("custodianRole");
  expect(await app.verifyProjectChain(lead, { projectId })).toMatchObject({ intact: true });
});
