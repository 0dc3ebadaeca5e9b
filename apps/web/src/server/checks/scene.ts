import * as app from "@priorwork/services";
import { addTrial, DIED, records, type TestDatabase, upload, workOn } from "@priorwork/services/testing";
import type { SECRETS } from "./secrets";

/** A blind trial with one of everything but a data cut. */
export async function openScene(db: TestDatabase["db"]) {
  const trial = await addTrial(db);
  const { lead, analyst, projectId, sourceId, at } = trial;
  const { runId } = await app.saveVersion(lead, { ...at, fields: { "scenario.weaker.position": "1" } });
  const invitation = await app.inviteMember(lead, {
    projectId,
    email: "invited@example.org",
    role: "viewer",
  });
  const file = records("OLD", "DIED", [
    [2, "Y"],
    [8, "N"],
  ]);
  const { fileId } = await upload(analyst, { projectId, sourceId }, file);
  const { jobId } = await workOn(analyst, { ...at, sourceId }, { fileId, participant: "ID", steps: [DIED] });
  return { ...trial, runId, invitationId: invitation.id, fileId, jobId };
}

export type Opened = Awaited<ReturnType<typeof openScene>>;

/** Adds a sealed cut with typed figures, a custodian's run on it, and a file whose steps are paused. */
export async function setScene(opened: Opened, secrets: typeof SECRETS) {
  const { custodian, projectId, targetId, at } = opened;
  const { word, figures, cutoffDate, pausedFile } = secrets;
  const entry = { projectId, kind: "interim" as const, cutoffDate, outcomes: { [targetId]: figures } };
  const { id: cutId } = await app.enterCut(custodian, entry);
  const { runId: sealedRunId } = await app.runVersion(custodian, { ...at, number: 1, cutId });
  const { fileId } = await upload(custodian, { projectId, cutId, name: `${word}Name.csv` }, pausedFile);
  const sheet = { fileId, participant: "ID", steps: [{ ...DIED, reason: `${word}Reason` }] };
  const { jobId, files } = await workOn(custodian, { ...at, cutId }, sheet);
  const sealed = { sealedRunId, sealedFileId: fileId, sealedJobId: jobId, sealedHash: files[0]?.hash };
  return { ...opened, ...sealed, secrets, cutId };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
