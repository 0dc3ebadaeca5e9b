import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import {
  addPerson,
  addTrial,
  approve,
  borrowing,
  changeSource,
  changeTarget,
  createTestDatabase,
  DIED,
  lock,
  PASSWORD,
  PLAN,
  readyToRelease,
  readyToSign,
  records,
  refusalOf,
  refusedFields,
  release,
  runJobs,
  TARGET,
  type Trial,
  upload,
  workOn,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

async function save({ analyst, at }: Trial, fields = {}, by = analyst) {
  return { ...at, number: (await app.saveVersion(by, { ...at, fields: { ...PLAN, ...fields } })).number };
}

const ask = ({ analyst, reviewer }: Trial, place, approvers = [reviewer], reason = "New evidence") =>
  app.requestReview(analyst, { ...place, approverIds: approvers.map(({ userId }) => userId), reason });

async function inReview(approvers?: (trial: Trial) => Trial["lead"][]) {
  const trial = await addTrial(db);
  const place = await save(trial);
  await ask(trial, place, approvers?.(trial));
  return { ...trial, place, read: (person = trial.viewer) => app.getReview(person, place) };
}

const messageOf = async (attempt) => (await refusalOf(attempt)).message;
const waiting = async (person) => (await app.getHome(person)).waiting.map(({ kind }) => kind);

const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 90 } };
const enter = (person, { projectId, targetId }: Trial) =>
  app.enterCut(person, {
    projectId,
    kind: "final",
    outcomes: { [targetId]: OUTCOMES },
    confirmUnblinding: true,
  });

test("a version goes from requested changes to a lock, which takes every approver", async () => {
  const trial = await inReview(({ reviewer, lead }) => [reviewer, lead]);
  const { analyst, reviewer, lead, place, read } = trial;
  expect([await waiting(reviewer), await waiting(analyst)]).toEqual([["review"], []]);
  const objection = { ...(await readyToSign(reviewer, place)), meaning: "changesRequested" };
  expect(await refusedFields(app.signVersion(reviewer, objection))).toEqual(["comment"]);
  await app.signVersion(reviewer, { ...objection, comment: "Discount further" });
  expect(await approve(lead, place)).toEqual({ locked: false });
  expect([(await read()).state, await waiting(reviewer), await waiting(analyst)]).toEqual([
    "changesRequested",
    [],
    ["changes"],
  ]);
  expect((await read()).objections).toMatchObject([{ version: place.number }]);

  const second = await save(trial, { discount: "0.3" });
  expect(await messageOf(ask(trial, second, [lead]))).toBe("reviewer must be among the approvers.");
  await ask(trial, second, [reviewer, lead]);
  expect((await app.getReview(lead, second)).objections).toMatchObject([
    { name: "reviewer", isMe: false, version: place.number, comment: "Discount further" },
  ]);
  expect(await messageOf(approve(reviewer, place))).toContain("later version");
  // The lead's approval of the first version does not carry over.
  expect(await approve(reviewer, second)).toEqual({ locked: false });
  expect(await approve(lead, second)).toEqual({ locked: true });
  expect((await app.listReviews(analyst, trial.at)).versions).toMatchObject([
    { state: "locked", label: { kind: "prespecified", qualifiers: [] } },
    { state: "replaced", label: { kind: "draft" } },
  ]);
  expect(await db.notification.count({ where: { userId: trial.viewer.userId } })).toBe(1);
});

test("a tick follows its item across versions, and clears when the item changes", async () => {
  const trial = await inReview();
  const { analyst, reviewer, projectId, targetId, sourceId, place } = trial;
  await readyToSign(reviewer, place);
  await app.markVersionSeen(reviewer, place);
  async function unticked(next) {
    await app.markVersionSeen(reviewer, next);
    const { items, since } = await app.getReview(reviewer, next);
    expect(since).toBe(next.number - 1);
    return items.filter(({ tickedByMe }) => !tickedByMe).map(({ kind }) => kind);
  }
  expect(await unticked(await save(trial, { "rationale.discount": "Other words" }))).toEqual(["prior"]);
  expect(await unticked(await save(trial, { discount: "0.3" }))).toEqual(["prior", "model"]);
  const harmonization = { ...borrowing(targetId), figures: { events: 25, n: 120 } };
  await changeSource(analyst, { projectId, sourceId, name: "Study A", harmonization });
  expect(await unticked(await save(trial))).toEqual(["harmonization", "prior", "model"]);
});

test("studies with no difference are ticked together, and nothing else is", async () => {
  const { reviewer, place } = await inReview();
  const { items } = await app.getReview(reviewer, place);
  const ticks = async () => (await app.getReview(reviewer, place)).items.map(({ tickedByMe }) => tickedByMe);
  await expect(app.tickTogether(reviewer, { ...place, items, ticked: true })).rejects.toThrow(/on its own/);
  expect(await ticks()).toEqual([false, false, false]);
  const studies = { ...place, items: items.slice(0, 1) };
  await app.tickTogether(reviewer, { ...studies, ticked: true });
  expect(await ticks()).toEqual([true, false, false]);
  await app.tickTogether(reviewer, { ...studies, ticked: false });
  expect(await ticks()).toEqual([false, false, false]);
});

test("the checklist blocks a request, and then an approval", async () => {
  const trial = await addTrial(db);
  const { analyst, reviewer, projectId, at } = trial;
  const kinds = async (place) => (await app.getReview(reviewer, place)).blockers.map(({ kind }) => kind);
  const { id: sourceId } = await app.saveSource(analyst, { projectId, name: "Study B" });
  const faulty = await save(trial, { "rationale.discount": "" });
  expect(await kinds(faulty)).toEqual(["source", "rationale"]);
  expect(await messageOf(ask(trial, faulty))).toContain("“Study B” is not settled");

  const harmonization = { targetId: at.targetId, decision: "doNotBorrow", reason: "Children" };
  await changeSource(analyst, { projectId, sourceId, name: "Study B", harmonization });
  const place = await save(trial);
  await ask(trial, place);
  expect(new Set(await kinds(place))).toEqual(new Set(["unticked"]));
  const signing = await readyToSign(reviewer, place);
  const { threadId } = await app.startThread(reviewer, {
    ...at,
    subject: "field",
    subjectKey: "discount",
    body: "Why?",
  });
  expect(await messageOf(app.signVersion(reviewer, signing))).toBe("1 discussion is not resolved.");
  await app.resolveThread(reviewer, { projectId, threadId });
  await changeTarget(analyst, { ...at, ...TARGET, population: "Children" });
  expect(await messageOf(app.signVersion(reviewer, signing))).toContain("has changed since");
});

describe("who approves", () => {
  test.each([
    ["draft", ({ lead, at }) => app.saveDraft(lead, { ...at, patch: { discount: "0.3" } })],
    ["target", ({ lead, at }) => changeTarget(lead, { ...at, ...TARGET, name: "Renamed" })],
    [
      "criteria",
      ({ lead, projectId }) => app.setSelectionCriteria(lead, { projectId, selectionCriteria: "Since 2010" }),
    ],
    [
      "harmonization",
      ({ lead, projectId, targetId, sourceId }) =>
        changeSource(lead, {
          projectId,
          sourceId,
          name: "Study A",
          harmonization: { ...borrowing(targetId), reason: "Alike" },
        }),
    ],
    ["earlier version", (trial) => save(trial, { discount: "0.9" }, trial.lead)],
  ])("not someone who changed the %s, until another has approved that", async (_, change) => {
    const trial = await addTrial(db);
    await change(trial);
    const place = await save(trial);
    expect(await messageOf(ask(trial, place, [trial.lead]))).toContain("lead changed what this version pins");
    await lock(trial, place.number);
    const next = await save(trial, { discount: "0.2" });
    expect(await refusedFields(ask(trial, next, [trial.lead], ""))).toEqual(["reason"]);
    await ask(trial, next, [trial.lead]);
  });

  test("not someone who supplied a source's file", async () => {
    const trial = await addTrial(db);
    const { lead, analyst, projectId, targetId } = trial;
    const { id: sourceId } = await app.saveSource(analyst, { projectId, name: "Study B" });
    const sheet = { projectId, targetId, sourceId };
    const file = records("B", "DIED", [
      [4, "Y"],
      [16, "N"],
    ]);
    const { fileId } = await upload(lead, sheet, file);
    const { jobId } = await workOn(analyst, sheet, { fileId, participant: "ID", steps: [DIED] });
    await app.decideSource(analyst, { ...borrowing(targetId), ...sheet, jobId });
    const place = await save(trial);
    expect(await messageOf(ask(trial, place, [lead]))).toContain("lead changed what this version pins");
  });

  test("not an author whose work has lost its approval since they were asked", async () => {
    const trial = await addTrial(db);
    const { lead, reviewer, projectId } = trial;
    const first = await save(trial, {}, lead);
    await lock(trial, first.number);
    const place = await save(trial, { protocolVersion: "2" });
    await ask(trial, place, [lead]);
    const [{ id: signatureId }] = (await app.getReview(reviewer, first)).signatures;
    await app.withdrawSignature(reviewer, { projectId, signatureId, password: PASSWORD, reason: "A doubt" });

    expect(await messageOf(approve(lead, place))).toContain("someone else must approve it");
    await ask(trial, place, [reviewer]);
    expect(await approve(reviewer, place)).toEqual({ locked: true });
  });

  test("the policy binds a request, and a later change of it does not", async () => {
    const trial = await addTrial(db);
    const { lead, reviewer, viewer, projectId } = trial;
    const place = await save(trial);
    const policy = { projectId, approvals: 2, approverIds: [reviewer.userId] };
    expect(await refusedFields(app.setPolicy(lead, { ...policy, approverIds: [viewer.userId] }))).toEqual([
      "approverIds",
    ]);
    await app.setPolicy(lead, policy);
    for (const approvers of [[], [reviewer], [reviewer, reviewer], [lead], [reviewer, viewer]]) {
      expect(await refusedFields(ask(trial, place, approvers))).toEqual(["approverIds"]);
    }
    await ask(trial, place, [reviewer, lead]);
    await app.setPolicy(lead, { projectId, approvals: 1 });
    expect(await approve(lead, place)).toEqual({ locked: false });
    expect(await messageOf(ask(trial, place, [lead]))).toContain("approvers are fixed");

    // A round that cannot end is begun again, with no signature carried over.
    await app.removeMember(lead, { projectId, userId: reviewer.userId });
    await ask(trial, place, [lead]);
    expect((await app.getReview(lead, place)).state).toBe("inReview");
  });

  test("someone alone can lock, and that clears nobody to approve later", async () => {
    const trial = await addTrial(db);
    const { lead, reviewer, projectId } = trial;
    await app.removeMember(lead, { projectId, userId: reviewer.userId });
    const place = await save(trial, {}, lead);
    await app.requestReview(lead, { ...place, approverIds: [] });
    await approve(lead, place);
    expect((await app.getVersion(lead, place)).label).toMatchObject({
      kind: "prespecified",
      qualifiers: ["notIndependent"],
    });
    expect(await refusedFields(ask(trial, await save(trial, { discount: "0.3" }), [lead]))).toEqual([
      "approverIds",
    ]);
  });

  test("an administrator has no bypass, even as a reviewer who was not asked", async () => {
    const { projectId, place } = await inReview();
    const admin = await addPerson(db, "admin", true);
    await db.membership.create({ data: { projectId, userId: admin.userId, role: "reviewer" } });
    expect((await refusalOf(approve(admin, place))).kind).toBe("forbidden");
  });
});

describe("a signature", () => {
  test("needs the hash that was shown, and the password, which is throttled with sign-in", async () => {
    const { reviewer, place, read } = await inReview();
    const signing = await readyToSign(reviewer, place);
    expect(await messageOf(app.signVersion(reviewer, { ...signing, hash: "0".repeat(64) }))).toContain(
      "other content",
    );
    for (let attempt = 0; attempt < 5; attempt++) {
      expect(await refusedFields(app.signVersion(reviewer, { ...signing, password: "a guess" }))).toEqual([
        "password",
      ]);
    }
    expect((await refusalOf(app.signVersion(reviewer, signing))).kind).toBe("throttled");
    const signIn = app.signIn({ db, sessionId: null }, { email: reviewer.email, password: PASSWORD });
    expect((await refusalOf(signIn)).kind).toBe("throttled");
    expect((await read()).signatures).toEqual([]);
  });

  test("stays visible once withdrawn, and only its signer can withdraw it", async () => {
    const { reviewer, lead, projectId, place, read } = await inReview();
    await approve(reviewer, place);
    const { hash, signatures } = await read();
    const withdrawal = {
      projectId,
      signatureId: signatures[0].id,
      password: PASSWORD,
      reason: "I misread it",
    };
    expect((await refusalOf(app.withdrawSignature(lead, withdrawal))).kind).toBe("forbidden");
    await app.withdrawSignature(reviewer, withdrawal);
    expect((await refusalOf(app.withdrawSignature(reviewer, withdrawal))).kind).toBe("conflict");
    expect(await read()).toMatchObject({
      state: "inReview",
      label: { kind: "draft" },
      signatures: [
        {
          name: "reviewer",
          role: "reviewer",
          meaning: "approval",
          hash,
          withdrawn: { reason: "I misread it" },
        },
      ],
    });
    await approve(reviewer, place);
    expect((await read()).label.kind).toBe("prespecified");
  });

  test("that attests to seen outcomes unblinds ahead of the lock, once confirmed", async () => {
    const { reviewer, place, read } = await inReview();
    const signing = { ...(await readyToSign(reviewer, place)), hasSeenOutcomes: true };
    expect(await refusedFields(app.signVersion(reviewer, signing))).toEqual(["confirmUnblinding"]);
    expect(await read()).toMatchObject({ isBlind: true, labelIfLocked: { kind: "prespecified" } });
    await app.signVersion(reviewer, { ...signing, confirmUnblinding: true });
    expect(await read()).toMatchObject({ state: "locked", isBlind: false, label: { kind: "postHoc" } });
  });
});

describe("unblinding", () => {
  test("a release is bound to the cut's hash, and warns if no plan is locked", async () => {
    const trial = await addTrial(db);
    const { lead, custodian, projectId, targetId } = trial;
    const { id: cutId } = await enter(custodian, trial);
    expect(await waiting(lead)).toEqual(["release"]);
    const stale = await readyToRelease(lead, { projectId, cutId });
    const outcomes = { [targetId]: { control: { events: 19, n: 90 } } };
    await app.correctCut(custodian, { projectId, cutId, baseRevision: 1, outcomes, reason: "lateData" });
    expect((await refusalOf(app.releaseCut(lead, stale))).kind).toBe("conflict");
    const fresh = await readyToRelease(lead, { projectId, cutId });
    expect(await refusedFields(app.releaseCut(lead, { ...fresh, password: "a guess" }))).toEqual([
      "password",
    ]);
    expect(await refusedFields(app.releaseCut(lead, { ...fresh, confirmNoPlan: false }))).toEqual([
      "confirmNoPlan",
    ]);
    expect((await app.getProject(lead, { projectId })).unblinding).toBeNull();

    await app.releaseCut(lead, fresh);
    const { id: signatureId, signedHash } = await db.signature.findFirstOrThrow({ where: { cutId } });
    expect(signedHash).toBe((await app.listCuts(lead, { projectId }))[0].revisions[0].hash);
    const withdrawal = { projectId, signatureId, password: PASSWORD, reason: "Too soon" };
    expect(await messageOf(app.withdrawSignature(lead, withdrawal))).toContain("cannot be withdrawn");
  });

  test.each(["custodian", "analyst"])(
    "the plan in force runs by itself on the %s's outcomes, and its result is signed",
    async (role) => {
      const trial = await inReview();
      const { lead, analyst, reviewer, projectId, place, read } = trial;
      await approve(reviewer, place);
      await save(trial, { discount: "0.9" });
      const { id: cutId } = await enter(trial[role], trial);
      expect(await db.runRequest.count({ where: { cutRevision: { cutId } } })).toBe(
        role === "custodian" ? 0 : 1,
      );
      if (role === "custodian") await release(lead, { projectId, cutId });
      await runJobs(db);
      const { headline } = (await app.getOverview(lead, { projectId })).targets[0];
      expect(headline).toMatchObject({
        version: { number: 1 },
        cut: { id: cutId },
        labels: { label: { kind: "prespecified" } },
      });
      expect(headline.result.control.mean).toBeCloseTo(31 / 152, 12);

      const signing = {
        projectId,
        runId: headline.id,
        hash: headline.hash,
        password: PASSWORD,
        hasSeenOutcomes: true,
      };
      expect(await messageOf(app.signRun(analyst, signing))).toContain("Only a lead or reviewer");
      expect(await messageOf(app.signRun(reviewer, { ...signing, hash: "other" }))).toContain(
        "other content",
      );
      expect(await refusedFields(app.signRun(reviewer, { ...signing, hasSeenOutcomes: false }))).toEqual([
        "hasSeenOutcomes",
      ]);
      await app.signRun(reviewer, signing);
      const [{ id: signatureId, hash }] = (await read()).runs[headline.id].signatures;
      expect(hash).toBe(headline.hash);
      await app.withdrawSignature(reviewer, {
        projectId,
        signatureId,
        password: PASSWORD,
        reason: "Wrong cut",
      });
      expect(await read()).toMatchObject({ state: "locked", label: { kind: "prespecified" } });
    },
  );

  test("a declaration is confirmed, lies in the past, and only moves earlier", async () => {
    const { reviewer, projectId } = await addTrial(db);
    const declare = (date: string, confirmUnblinding = true) =>
      app.declareUnblinding(reviewer, { projectId, date, reason: "A poster", confirmUnblinding });
    expect(await refusedFields(declare("2020-05-01", false))).toEqual(["confirmUnblinding"]);
    expect(await refusedFields(declare("2999-01-01"))).toEqual(["date"]);
    await declare("2020-05-01");
    expect(await refusedFields(declare("2020-06-01"))).toEqual(["date"]);
    await declare("2020-04-01");
    expect((await app.getProject(reviewer, { projectId })).unblinding.at).toEqual(
      new Date("2020-04-01T00:00Z"),
    );
  });
});

test("a sealed interim cut leads the custodian to the plan in force, and does not lead to a release", async () => {
  const trial = await inReview();
  const { lead, reviewer, custodian, projectId, targetId, place } = trial;
  await approve(reviewer, place);
  await save(trial, { discount: "0.9" });
  const step = async (person) => (await app.getOverview(person, { projectId })).nextStep;
  const interim = { projectId, kind: "interim", outcomes: { [targetId]: OUTCOMES } };
  const { id: cutId } = await app.enterCut(custodian, interim);
  expect(await step(lead)).toMatchObject({ kind: "enterOutcomes" });
  expect(await step(custodian)).toMatchObject({ kind: "runPlan", number: 1 });
  await app.runVersion(custodian, { ...place, cutId });
  expect(await step(custodian)).toMatchObject({ kind: "enterOutcomes" });
  await enter(custodian, trial);
  expect(await step(lead)).toMatchObject({ kind: "releaseCut" });
});

test("selection criteria are not saved over a colleague's, unseen", async () => {
  const { lead, analyst, projectId } = await addTrial(db);
  await app.setSelectionCriteria(lead, { projectId, selectionCriteria: "Since 2010", over: "" });
  const mine = { projectId, selectionCriteria: "Adults only" };
  expect(await refusedFields(app.setSelectionCriteria(analyst, { ...mine, over: "" }))).toEqual([
    "selectionCriteria",
  ]);
  await app.setSelectionCriteria(analyst, { ...mine, over: "Since 2010" });
  expect(await db.project.findUnique({ where: { id: projectId } })).toMatchObject({
    selectionCriteria: "Adults only",
  });
});

test("a post hoc version can be declared as planned in a document, and stays post hoc", async () => {
  const trial = await addTrial(db);
  const { analyst, viewer, projectId } = trial;
  const place = await save(trial);
  const declare = (pieces) =>
    app.declarePlanned(analyst, { ...place, name: "SAP.pdf", reason: "Page 4" }, pieces);
  expect(await messageOf(declare([Buffer.from("abc")]))).toContain("Only a post hoc version");
  await enter(analyst, trial);
  expect(await refusedFields(declare([]))).toEqual(["name"]);
  expect((await refusalOf(declare([new Uint8Array(20_000_001)]))).kind).toBe("tooLarge");
  const { documentId } = await declare([Buffer.from("a"), Buffer.from("bc")]);
  expect(await app.getReview(viewer, place)).toMatchObject({
    label: { kind: "postHoc", qualifiers: ["declaredPlanned"] },
    // The SHA-256 of "abc", from FIPS 180.
    outsidePlans: [{ hash: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" }],
  });
  expect(
    Buffer.from((await app.downloadOutsidePlan(viewer, { projectId, documentId })).bytes).toString(),
  ).toBe("abc");
});
