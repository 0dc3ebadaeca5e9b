import * as app from "@priorwork/services";
import {
  approve,
  changeSource,
  PASSWORD,
  readyToRelease,
  readyToSign,
  runJobs,
} from "@priorwork/services/testing";
import { area, EDITORS, LEAD, MEMBERS, type Name, project } from "../area";
import type { Scene } from "../scene";

const REVIEWERS: Name[] = ["lead", "reviewer"];
const SIGNERS: Name[] = [...EDITORS, "reviewer"];

const version = ({ at }: Scene) => ({ ...at, number: 1 });

/** A target of its own, so that nothing another area adds can block its review. */
async function addReviewed({ analyst, reviewer, lead, projectId }: Scene) {
  const definition = (await app.listTargets(analyst, { projectId }))[0]?.definition;
  if (!definition) throw new Error("The scene has no target.");
  const { id: targetId } = await app.createTarget(analyst, { projectId, ...definition, name: "Reviewed" });
  const place = { projectId, targetId };
  for (const { id: sourceId, name } of await lead.db.source.findMany({
    where: { projectId },
    orderBy: { createdAt: "asc" },
  })) {
    const harmonization = { targetId, decision: "doNotBorrow", reason: "Another outcome" } as const;
    await changeSource(analyst, { projectId, sourceId, name, harmonization });
  }
  await app.saveVersion(analyst, { ...place, fields: { method: "none" } });
  return { reviewed: { ...place, number: 1 }, approverIds: [reviewer.userId, lead.userId] };
}

export type Reviewed = Scene & Awaited<ReturnType<typeof addReviewed>>;

const request = ({ analyst, reviewed, approverIds }: Reviewed) =>
  app.requestReview(analyst, { ...reviewed, approverIds });

/** Only a post hoc version can be declared as planned. */
const unblind = ({ lead, projectId }: Scene) =>
  app.declareUnblinding(lead, { projectId, date: "2020-01-01", reason: "A poster", confirmUnblinding: true });

export const review = area({
  add: addReviewed,
  procedures: {
    "review.get": [MEMBERS, version],
    "review.list": [MEMBERS, ({ at }) => at],
    "review.policy": [MEMBERS, project],
    "review.setPolicy": [LEAD, ({ projectId }) => ({ projectId, approvals: 2 })],
    "review.markSeen": [MEMBERS, version],
    "review.tick": [
      REVIEWERS,
      async (scene) => {
        const [item] = (await app.getReview(scene.lead, version(scene))).items;
        return { ...version(scene), ...item, ticked: true };
      },
    ],
    "review.tickTogether": [
      REVIEWERS,
      async (scene) => {
        const { items } = await app.getReview(scene.lead, version(scene));
        return { ...version(scene), items: items.slice(0, 1), ticked: true };
      },
    ],
    "review.request": [EDITORS, ({ reviewed, approverIds }) => ({ ...reviewed, approverIds })],
    "review.sign": [
      REVIEWERS,
      async (scene) => {
        await request(scene);
        await readyToSign(scene.lead, scene.reviewed);
        return readyToSign(scene.reviewer, scene.reviewed);
      },
    ],
    "review.signRun": [
      SIGNERS,
      async ({ lead, projectId, runId }) => {
        await runJobs(lead.db);
        const { hash } = await lead.db.run.findUniqueOrThrow({ where: { id: runId } });
        return { projectId, runId, hash, password: PASSWORD, hasSeenOutcomes: false };
      },
      { lead: "CONFLICT", analyst: "CONFLICT" },
    ],
    "review.withdraw": [
      ["reviewer"],
      async (scene) => {
        await request(scene);
        await approve(scene.reviewer, scene.reviewed);
        const [signature] = (await app.getReview(scene.lead, scene.reviewed)).signatures;
        return { ...project(scene), signatureId: signature?.id, password: PASSWORD, reason: "I misread it" };
      },
    ],
    "review.release": [LEAD, ({ projectId, cutId }) => ({ projectId, cutId })],
    "cuts.release": [LEAD, ({ lead, projectId, cutId }) => readyToRelease(lead, { projectId, cutId })],
    "projects.declareUnblinding": [
      SIGNERS,
      ({ projectId }) => ({ projectId, date: "2020-01-01", reason: "A poster", confirmUnblinding: true }),
    ],
  },
  routes: {
    "POST /api/projects/[projectId]/outside-plans": [
      EDITORS,
      async (scene) => {
        await unblind(scene);
        const headers = {
          "content-type": "application/octet-stream",
          "x-file-name": "plan.txt",
          "x-reason": "Page 4",
        };
        return { ...version(scene), headers, body: "The plan" };
      },
    ],
    "GET /api/projects/[projectId]/outside-plans/[documentId]": [
      MEMBERS,
      async (scene) => {
        await unblind(scene);
        const declaration = { ...version(scene), name: "plan.txt", reason: "Page 4" };
        return {
          ...project(scene),
          ...(await app.declarePlanned(scene.lead, declaration, [Buffer.from("The plan")])),
        };
      },
    ],
  },
});
