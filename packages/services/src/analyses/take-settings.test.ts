import { afterAll, expect, test } from "vitest";
import * as app from "..";
import { addTrial, borrowing, createTestDatabase, TARGET } from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const OUTCOMES = { control: { events: 18, n: 90 } };
const enter = (person, { projectId, targetId }) =>
  app.enterCut(person, {
    projectId,
    kind: "final",
    outcomes: { [targetId]: OUTCOMES },
    confirmUnblinding: true,
  });

async function savedTrial() {
  const trial = await addTrial(db);
  const fields = { discount: "0.3", "rationale.discount": "Older", "current.control.events": "18" };
  await app.saveVersion(trial.lead, { ...trial.at, fields });
  return { ...trial, from: { ...trial.at, number: 1 } };
}

async function blindProject(person, target = TARGET) {
  const { id: projectId } = await app.createProject(person, { name: "Next trial", masking: "doubleBlind" });
  const { id: targetId } = await app.createTarget(person, { projectId, ...target });
  return { projectId, targetId };
}

const register = (person, { projectId }, registryNumber) =>
  app.updateProject(person, { projectId, name: "Registered", masking: "doubleBlind", registryNumber });

test("takes the settings of a version that one may read, and records where from", async () => {
  const { viewer, from } = await savedTrial();
  const at = await blindProject(viewer);
  await app.saveSource(viewer, {
    projectId: at.projectId,
    name: "Study A",
    harmonization: borrowing(at.targetId),
  });
  expect((await app.listStarts(viewer, at)).starts).toMatchObject([{ targetId: from.targetId, versions: 1 }]);
  const { fields } = await app.takeSettings(viewer, { ...at, from });
  expect(fields).toEqual({ basis: "binary|difference|", method: "power", discount: "0.3" });
  const events = await db.auditEvent.findMany({
    where: { chain: at.projectId, type: "draft.settingsTaken" },
  });
  expect(events).toHaveLength(1);
  expect(JSON.stringify(events)).toContain((await app.getVersion(viewer, from)).hash);

  const count = await blindProject(viewer, { ...TARGET, endpoint: "count" });
  await expect(app.takeSettings(viewer, { ...count, from })).rejects.toThrow("another kind of endpoint");
  const stranger = await addTrial(db);
  expect((await app.listStarts(stranger.lead, stranger.at)).starts).toEqual([]);
  await expect(app.takeSettings(stranger.lead, { ...stranger.at, from })).rejects.toMatchObject({
    kind: "notFound",
  });
});

test("a blind project takes nothing from one whose outcomes are known, until they are different trials", async () => {
  const { lead, custodian, from } = await savedTrial();
  const [at, custodians] = [await blindProject(lead), await blindProject(custodian)];
  const take = (person = lead, into = at) => app.takeSettings(person, { ...into, from });
  await enter(custodian, from);
  await expect(take(custodian, custodians)).rejects.toThrow("different trials");
  await take();

  await db.unblinding.create({
    data: { projectId: from.projectId, cause: "entry", occurredAt: new Date(), authorId: lead.userId },
  });
  await expect(take()).rejects.toThrow("different trials");
  await register(lead, from, "NCT01234567");
  await expect(take()).rejects.toThrow("different trials");
  await register(lead, at, "nct 01234567");
  await expect(take()).rejects.toThrow("different trials");
  await register(lead, at, "NCT07654321");
  expect((await take()).fields.discount).toBe("0.3");
});

test("a version that is saved from an earlier one's settings after unblinding is post hoc", async () => {
  const { lead, at, from } = await savedTrial();
  await app.saveVersion(lead, { ...at, fields: { discount: "0.9" } });
  await enter(lead, at);
  const { fields } = await app.takeSettings(lead, { ...at, from });
  const { number } = await app.saveVersion(lead, { ...at, fields });
  const [first, again] = [await app.getVersion(lead, from), await app.getVersion(lead, { ...at, number })];
  expect([again.number, again.hash, again.label.kind]).toEqual([3, first.hash, "postHoc"]);
});
