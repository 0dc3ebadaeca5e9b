import { labelProject } from "@priorwork/domain/labels";
import { improvements } from "@priorwork/domain/labels/testing";
import { inProject } from "@priorwork/domain/records";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  approve,
  changeCut,
  createTestDatabase,
  lock,
  PASSWORD,
  PLAN,
  race,
  readyToRelease,
  readyToSign,
  release,
  type Trial,
} from "../testing";
import { member, query, ServiceError } from "../use-case";
import { readRecord } from "./read-labels";

const { db, close } = await createTestDatabase();
afterAll(close);

const getRecord = query({ input: inProject, allow: member("read"), run: readRecord });
const labelsOf = async ({ viewer, projectId }: Trial) => labelProject(await getRecord(viewer, { projectId }));

const figures = (events: number) => ({ control: { events, n: 90 } });
const save = ({ analyst, at }: Trial, tenths: number) =>
  app.saveVersion(analyst, { ...at, fields: { ...PLAN, discount: `0.${tenths}` } });

async function sealedTrial() {
  const trial = await addTrial(db);
  const { custodian, projectId, targetId } = trial;
  await save(trial, 5);
  const { id: cutId } = await app.enterCut(custodian, {
    projectId,
    kind: "final",
    outcomes: { [targetId]: figures(18) },
  });
  return { ...trial, cut: { projectId, cutId } };
}

// The embedded database runs one transaction at a time. Only with TEST_DATABASE_URL do these truly overlap.
test.each([0, 1, 2, 3])(
  "a last signature, a release and saves that race leave one order (%i)",
  async (turn) => {
    const trial = await sealedTrial();
    const { analyst, reviewer, lead, projectId, at, cut } = trial;
    const place = { ...at, number: 1 };
    await app.requestReview(analyst, { ...place, approverIds: [reviewer.userId] });
    const [signing, releasing] = [await readyToSign(reviewer, place), await readyToRelease(lead, cut)];
    const rivals = [() => app.signVersion(reviewer, signing), () => app.releaseCut(lead, releasing)];
    if (turn % 2 === 1) rivals.reverse();
    const attempts = [...rivals, ...rivals].map((attempt) => attempt());
    const endings = await race([...attempts, ...[1, 2, 3].map((tenths) => save(trial, tenths))]);
    expect(endings).toEqual(["conflict", "done", "done", "done", "done", "done", "done"]);

    const events = await db.auditEvent.findMany({
      where: { chain: projectId },
      orderBy: { sequence: "asc" },
    });
    const order = events
      .map(({ type }) => type)
      .filter((type) => ["version.locked", "project.unblinded"].includes(type));
    expect(order.toSorted()).toEqual(["project.unblinded", "version.locked"]);
    const wasInTime = order[0] === "version.locked";
    const { label, versions } = await app.getVersion(lead, place);
    expect(label.kind).toBe(wasInTime ? "prespecified" : "postHoc");
    expect(await db.runRequest.count({ where: { cutRevision: { cutId: cut.cutId } } })).toBe(
      wasInTime ? 1 : 0,
    );
    expect(versions.map(({ number }) => number)).toEqual([4, 3, 2, 1]);
    expect(await app.verifyProjectChain(lead, { projectId })).toMatchObject({ intact: true });
  },
);

type Scene = Awaited<ReturnType<typeof sealedTrial>>;

const latest = ({ targetId }: Scene) => db.version.count({ where: { targetId } });

const ACTIONS: Record<string, (scene: Scene, pick: number) => Promise<unknown>> = {
  save,
  amend: async (scene, pick) => lock(scene, (await save(scene, pick)).number),
  lockAny: async (scene, pick) => lock(scene, (pick % (await latest(scene))) + 1),
  approve: async (scene) => approve(scene.reviewer, { ...scene.at, number: await latest(scene) }),
  async withdraw({ reviewer, projectId }, pick) {
    const own = await db.signature.findMany({
      where: { signerId: reviewer.userId, meaning: "approval" },
      orderBy: { position: "desc" },
    });
    const signatureId = own[pick % own.length]?.id ?? "none";
    return app.withdrawSignature(reviewer, { projectId, signatureId, password: PASSWORD, reason: "A doubt" });
  },
  correct: ({ custodian, cut, targetId }, pick) =>
    changeCut(custodian, { ...cut, outcomes: { [targetId]: figures(pick) }, reason: "lateData" }),
  redate: ({ lead, projectId }, pick) =>
    app.updateProject(lead, {
      projectId,
      name: "Trial",
      masking: pick % 2 ? "openLabel" : "doubleBlind",
      firstEnrolment: `2${pick}00-01-01`,
    }),
  declare: ({ lead, projectId }, pick) =>
    app.declareUnblinding(lead, {
      projectId,
      date: `201${pick}-01-01`,
      reason: "A poster",
      confirmUnblinding: true,
    }),
};

const steps = (names: string[], length: number) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 4 })), {
    minLength: length,
    maxLength: length,
  });
const sequences = fc.tuple(
  steps(["amend", "amend", "lockAny", "save", "redate"], 3),
  steps(Object.keys(ACTIONS), 6),
);

test.each(fc.sample(sequences, { seed: 5, numRuns: 6 }))(
  "no label improves when %j is followed by a release and %j",
  async (blind, later) => {
    const scene = await sealedTrial();
    const act = ([name, pick]) =>
      ACTIONS[name](scene, pick).catch((error) =>
        error instanceof ServiceError ? undefined : Promise.reject(error),
      );
    for (const step of blind) await act(step);
    const { inForce } = (await labelsOf(scene)).targets[scene.targetId];
    await release(scene.lead, scene.cut);
    let before = await labelsOf(scene);
    expect(before).toMatchObject({ isBlind: false, targets: { [scene.targetId]: { inForce } } });
    for (const step of later) {
      await act(step);
      const after = await labelsOf(scene);
      expect(improvements(before, after)).toEqual([]);
      before = after;
    }
  },
);
