import * as app from "@priorwork/services";
import {
  addTrial,
  DIED,
  records,
  type TestDatabase,
  type Trial,
  upload,
  workOn,
} from "@priorwork/services/testing";

export const SEALED = { control: { events: 130_417, n: 770_723 }, treatment: { events: 90_631, n: 660_809 } };

export const SEALED_WORDS = ["PlantedFileName", "PLANTEDCOLUMN", "PlantedCell", "PLANTEDID", "PlantedReason"];
const SEALED_FILE = records("PLANTEDID", "DIED,PLANTEDCOLUMN", [
  [3, "Y,a"],
  [5, "N,b"],
  [1, "PlantedCell,c"],
]);

/** A source's file with finished steps, and a sealed cut's with paused ones. */
async function addFiles({ analyst, custodian, projectId, sourceId, at }: Trial, cutId: string) {
  const { fileId } = await upload(
    analyst,
    { projectId, sourceId },
    records("OLD", "DIED", [
      [2, "Y"],
      [8, "N"],
    ]),
  );
  const sheet = { fileId, participant: "ID", steps: [DIED] };
  const { jobId } = await workOn(analyst, { ...at, sourceId }, sheet);
  const sealed = await upload(custodian, { projectId, cutId, name: "PlantedFileName.csv" }, SEALED_FILE);
  const sealedSheet = { ...sheet, fileId: sealed.fileId, steps: [{ ...DIED, reason: "PlantedReason" }] };
  const evaluation = await workOn(custodian, { ...at, cutId }, sealedSheet);
  return {
    fileId,
    jobId,
    sealedFileId: sealed.fileId,
    sealedJobId: evaluation.jobId,
    sealedHash: evaluation.files[0]?.hash,
  };
}

/** A blind trial with one of everything, and a custodian's run on a sealed cut. */
export async function setScene(db: TestDatabase["db"]) {
  const trial = await addTrial(db);
  const { lead, custodian, projectId, targetId, at } = trial;
  const { runId } = await app.saveVersion(lead, { ...at, fields: { "scenario.weaker.position": "1" } });
  const cut = await app.enterCut(custodian, { projectId, kind: "interim", outcomes: { [targetId]: SEALED } });
  await app.runVersion(custodian, { ...at, number: 1, cutId: cut.id });
  const invitation = await app.inviteMember(lead, {
    projectId,
    email: "invited@example.org",
    role: "viewer",
  });
  return { ...trial, ...(await addFiles(trial, cut.id)), cutId: cut.id, runId, invitationId: invitation.id };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;
