import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  approve,
  borrowing,
  changeCut,
  changeSource,
  changeTarget,
  createTestDatabase,
  lock,
  PASSWORD,
  PLAN,
  readyToSign,
  refusalOf,
  refusedFields,
  runJobs,
  TARGET,
  type Trial,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const scenario = (id: string, discount: string, name = id) => ({
  [`scenario.${id}.position`]: "1",
  [`scenario.${id}.name`]: name,
  [`scenario.${id}.rationale`]: "To see how much the discount matters",
  [`scenario.${id}.discount`]: discount,
});
const PLANNED = { ...PLAN, ...scenario("low", "0.2") };
const figures = (events: number) => ({ control: { events, n: 90 }, treatment: { events: 9, n: 90 } });

const save = async ({ analyst, at }: Trial, fields: object) =>
  (await app.saveVersion(analyst, { ...at, fields })).number;

const enter = ({ analyst, projectId, targetId }: Trial, kind = "final", events = 18) =>
  app.enterCut(analyst, {
    projectId,
    kind,
    outcomes: { [targetId]: figures(events) },
    confirmUnblinding: true,
  });

/** Each of these is locked in turn, and then the team sees the outcomes. */
async function unblinded(...plans: object[]) {
  const trial = await addTrial(db);
  for (const fields of plans) await lock(trial, await save(trial, fields));
  return { ...trial, cutId: (await enter(trial)).id };
}

const read = ({ viewer, at }: Trial, number: number) => app.getVersion(viewer, { ...at, number });

/** Saves and approves a version, and gives the kinds of its labels. */
async function tried(trial: Trial, fields: object) {
  const number = await save(trial, fields);
  await lock(trial, number);
  const { label, scenarioLabels } = await read(trial, number);
  expect(label.kind).toBe("postHoc");
  return Object.fromEntries(Object.entries(scenarioLabels).map(([id, { kind }]) => [id, kind]));
}

test("a post hoc scenario is set apart from the planned ones", async () => {
  expect(await tried(await unblinded(PLANNED), { ...PLANNED, ...scenario("high", "0.9") })).toEqual({
    primary: "prespecified",
    "no-borrowing": "prespecified",
    low: "prespecified",
    high: "postHoc",
  });
});

test("copying or renaming an analysis", async () => {
  const trial = await unblinded(PLANNED);
  expect((await tried(trial, { ...PLAN, ...scenario("copy", "0.2", "low") })).copy).toBe("postHoc");
  expect((await tried(trial, { ...PLAN, ...scenario("low", "0.9") })).low).toBe("postHoc");
});

test("copying or importing a project", async () => {
  const details = { name: "The same trial", masking: "doubleBlind", registryNumber: "SYNTHETIC-0001" };
  const [original, copy] = [await unblinded(), await addTrial(db)];
  await app.updateProject(original.lead, { projectId: original.projectId, ...details });
  await app.updateProject(copy.lead, {
    projectId: copy.projectId,
    ...details,
    registryNumber: "synthetic 0001",
  });
  const { reviewer } = original;
  await db.membership.create({
    data: { projectId: copy.projectId, userId: reviewer.userId, role: "reviewer" },
  });
  expect(await refusedFields(lock({ ...copy, reviewer }, await save(copy, PLAN)))).toEqual([
    "hasSeenOutcomes",
  ]);

  const { lead } = original;
  const { id: projectId } = await app.createProject(lead, { ...details, alreadyUnblinded: true });
  const place = {
    projectId,
    targetId: (await app.createTarget(lead, { projectId, ...TARGET })).id,
    number: 1,
  };
  await app.saveVersion(lead, { ...place, fields: { method: "none" } });
  await app.requestReview(lead, { ...place, approverIds: [] });
  await approve(lead, place);
  expect((await app.getVersion(lead, place)).label.kind).toBe("postHoc");
});

/** An unblinded trial, and a blind copy that `role` has joined from it. */
async function copied(role: "lead" | "analyst", registryNumber: string) {
  const details = { name: "The same trial", masking: "doubleBlind", registryNumber };
  const [original, fresh] = [await unblinded(), await addTrial(db)];
  await app.updateProject(original.lead, { projectId: original.projectId, ...details });
  const { projectId } = fresh;
  await db.membership.create({ data: { projectId, userId: original[role].userId, role } });
  const copy = { ...fresh, [role]: original[role] };
  return { copy, register: () => app.updateProject(copy.lead, { projectId, ...details }) };
}

test("writing the copy's plan with the outcomes known, for a reviewer who has not seen them", async () => {
  const { copy, register } = await copied("analyst", "SYNTHETIC-0002");
  await register();
  const number = await save(copy, PLAN);
  expect((await refusalOf(lock(copy, number))).message).toContain("have been open to analyst");
  await enter(copy);
  await lock(copy, number);
  expect((await read(copy, number)).label.kind).toBe("postHoc");
});

test("giving the copy its registry number only once its plan is locked", async () => {
  const { copy, register } = await copied("lead", "SYNTHETIC-0003");
  const { lead, projectId } = copy;
  await lock(copy, await save(copy, PLAN));
  expect(await refusedFields(register())).toEqual(["registryNumber"]);
  await enter(copy);
  expect(await refusedFields(register())).toEqual(["registryNumber"]);
  await app.declareUnblinding(lead, {
    projectId,
    date: "2020-06-01",
    reason: "Seen",
    confirmUnblinding: true,
  });
  await register();
  expect((await read(copy, 1)).label.kind).toBe("postHoc");
});

test("a plan locked before its trial was unblinded elsewhere can still be given the registry number", async () => {
  const details = { name: "The same trial", masking: "doubleBlind", registryNumber: "SYNTHETIC-0004" };
  const [first, second] = [await unblinded(PLAN), await unblinded()];
  await app.updateProject(second.lead, { projectId: second.projectId, ...details });
  await db.membership.create({
    data: { projectId: second.projectId, userId: first.lead.userId, role: "viewer" },
  });
  await app.updateProject(first.lead, { projectId: first.projectId, ...details });
  expect((await read(first, 1)).label.kind).toBe("prespecified");
});

test("deleting outcomes", async () => {
  const trial = await unblinded();
  await expect(db.cutRevision.deleteMany({ where: { cutId: trial.cutId } })).rejects.toThrow("permanent");
  await expect(db.unblinding.deleteMany({ where: { projectId: trial.projectId } })).rejects.toThrow(
    "permanent",
  );
  expect((await tried(trial, PLAN)).primary).toBe("postHoc");
});

test("uploading outcomes again, as a correction or as a further cut", async () => {
  const trial = await unblinded(PLAN);
  const { analyst, projectId, targetId, cutId } = trial;
  const { id: runId } = await db.runRequest.findFirstOrThrow({ where: { cutRevision: { cutId } } });
  expect((await refusalOf(app.cancelRun(analyst, { projectId, runId }))).kind).toBe("conflict");
  await changeCut(analyst, { projectId, cutId, outcomes: { [targetId]: figures(30) }, reason: "entryError" });
  expect(await refusedFields(enter(trial))).toEqual(["kind"]);
  await enter(trial, "interim", 40);
  await runJobs(db);
  const [further, corrected, first] = (await read(trial, 1)).runs;
  expect(further.labels.label.kind).toBe("postHoc");
  expect(corrected).toMatchObject({
    firstRunId: first.id,
    labels: { label: { kind: "prespecified", qualifiers: ["corrected"] } },
  });
  expect(first.result.control.mean).toBeCloseTo(31 / 152, 12);
  const { headline } = (await app.getOverview(analyst, { projectId })).targets[0];
  expect(headline).toMatchObject({ id: corrected.id, firstResult: { summary: first.summary } });
});

test("changing a rule for the current data", async () => {
  const trial = await unblinded(PLAN);
  const { analyst, projectId, targetId, sourceId, cutId, at } = trial;
  await changeTarget(analyst, { ...at, ...TARGET, missingOutcomes: "Counted as events" });
  await changeCut(analyst, {
    projectId,
    cutId,
    outcomes: { [targetId]: figures(30) },
    reason: "targetChanged",
  });
  expect(await refusedFields(app.runVersion(analyst, { ...at, number: 1, cutId }))).toEqual(["cutId"]);
  await changeSource(analyst, { projectId, sourceId, name: "Study A", harmonization: borrowing(targetId) });
  expect(await tried(trial, PLAN)).toEqual({ primary: "postHoc", "no-borrowing": "postHoc" });
});

test("adding or re-ranking a target", async () => {
  const trial = await unblinded(PLAN);
  const { analyst, projectId, sourceId } = trial;
  const { id: targetId } = await app.createTarget(analyst, { projectId, ...TARGET, name: "Another" });
  await changeSource(analyst, { projectId, sourceId, name: "Study A", harmonization: borrowing(targetId) });
  await app.reorderTargets(analyst, { projectId, targetIds: [targetId, trial.targetId] });
  expect((await tried({ ...trial, at: { projectId, targetId } }, PLAN)).primary).toBe("postHoc");
  expect((await read(trial, 1)).label.reason).toContain("moved from rank 1 to rank 2");
  expect((await tried(trial, PLAN)).primary).toBe("postHoc");
});

test("saving before unblinding and approving after", async () => {
  const trial = await addTrial(db);
  const { analyst, reviewer, at } = trial;
  const place = { ...at, number: await save(trial, PLAN) };
  await app.requestReview(analyst, { ...place, approverIds: [reviewer.userId] });
  const signing = await readyToSign(reviewer, place);
  await enter(trial);
  expect(await app.signVersion(reviewer, signing)).toEqual({ locked: true });
  expect(await read(trial, 1)).toMatchObject({ inForce: null, label: { kind: "postHoc" } });
});

const AMENDED = { ...PLAN, discount: "0.8" };

test("declaring an unblinding date between two locked versions", async () => {
  const trial = await addTrial(db);
  const { lead, projectId } = trial;
  await lock(trial, await save(trial, PLAN));
  await lock(trial, await save(trial, AMENDED));
  // A day cannot pass in a test, so the first lock is put back by the database's owner.
  await db.$transaction([
    db.$executeRaw`SET LOCAL session_replication_role = replica`,
    db.$executeRaw`UPDATE "AuditEvent" SET "createdAt" = '2020-01-01Z'
      WHERE chain = ${projectId} AND type = 'version.locked' AND content LIKE '%"version":1}%'`,
  ]);
  await app.declareUnblinding(lead, {
    projectId,
    date: "2020-06-01",
    reason: "A poster",
    confirmUnblinding: true,
  });
  const { inForce, versions } = await read(trial, 1);
  expect([inForce, ...versions.map(({ label }) => label.kind)]).toEqual([2, "postHoc", "superseded"]);
});

test("promoting a planned scenario to primary", async () => {
  const promoted = { ...PLAN, discount: "0.2", ...scenario("low", "0.5") };
  expect(await tried(await unblinded(PLANNED), promoted)).toMatchObject({
    primary: "postHoc",
    low: "postHoc",
  });
});

test("promoting a superseded version, by saving it again or by withdrawing from its successor", async () => {
  const trial = await unblinded(PLAN, AMENDED);
  const { reviewer, projectId, at } = trial;
  expect((await refusalOf(lock(trial, 1))).kind).toBe("conflict");
  expect((await tried(trial, PLAN)).primary).toBe("postHoc");
  const [{ id: signatureId }] = (await app.getReview(reviewer, { ...at, number: 2 })).signatures;
  await app.withdrawSignature(reviewer, {
    projectId,
    signatureId,
    password: PASSWORD,
    reason: "On reflection",
  });
  const { inForce, versions } = await read(trial, 1);
  expect([inForce, ...versions.map(({ label }) => label.kind)]).toEqual([
    2,
    "postHoc",
    "postHoc",
    "superseded",
  ]);
});

test("changing a threshold under an unchanged model", async () => {
  const labels = await tried(await unblinded(PLANNED), { ...PLANNED, "success.0.probability": "0.9" });
  expect(new Set(Object.values(labels))).toEqual(new Set(["postHoc"]));
});

test("changing a source or a harmonization under an unchanged model", async () => {
  const trial = await unblinded(PLAN);
  const { analyst, projectId, targetId, sourceId } = trial;
  const twin = await app.saveSource(analyst, {
    projectId,
    name: "Study B",
    harmonization: { ...borrowing(targetId), figures: { events: 12, n: 60 } },
  });
  const only = (id: string) => ({
    ...PLAN,
    [`source.${sourceId}`]: "no",
    [`source.${twin.id}`]: "no",
    [`source.${id}`]: "yes",
  });
  expect((await tried(trial, only(twin.id))).primary).toBe("postHoc");
  expect((await tried(trial, only(sourceId))).primary).toBe("prespecified");
  const harmonization = { ...borrowing(targetId), figures: { events: 48, n: 240 } };
  await changeSource(analyst, { projectId, sourceId, name: "Study A", harmonization });
  expect((await tried(trial, only(sourceId))).primary).toBe("postHoc");
});

test("leaving a planned scenario out of a later version", async () => {
  const trial = await unblinded(PLANNED);
  await tried(trial, PLAN);
  const { omitted, scenarioLabels } = await read(trial, 2);
  expect(omitted).toEqual([{ id: "low", name: "low" }]);
  expect(scenarioLabels.primary.reason).toContain("leaves out “low”, which version 1 planned");
  await runJobs(db);
  const { headline } = (await app.getOverview(trial.viewer, { projectId: trial.projectId })).targets[0];
  expect(headline.summary.outcomes.map(({ id }) => id)).toContain("low");
});
