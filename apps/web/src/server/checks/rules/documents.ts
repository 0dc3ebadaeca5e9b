import * as app from "@priorwork/services";
import { lock, PASSWORD, runJobs } from "@priorwork/services/testing";
import { area, MEMBERS } from "../area";
import type { Scene } from "../scene";
import type { Reviewed } from "./review";

const closed = ({ at, cutId }: Scene) => ({ ...at, number: 1, kind: "report" as const, cutId });

const forBlinded = <Ending>(ending: Ending) =>
  Object.fromEntries(MEMBERS.filter((name) => name !== "custodian").map((name) => [name, ending]));

/** The custodian's closed report. Whoever else asks for its file is told that there is none. */
async function closedFile(scene: Scene) {
  const { custodian, projectId } = scene;
  await runJobs(custodian.db);
  const { fileId } = await app.prepareDocument(custodian, { ...closed(scene), format: "html" });
  await runJobs(custodian.db);
  return { projectId, fileId, format: "html" };
}

async function readyToSignPlan({ analyst, reviewer, reviewed }: Reviewed) {
  await lock({ analyst, reviewer, at: reviewed }, 1);
  const plan = { ...reviewed, kind: "plan" as const };
  const hash = (await app.getDocument(reviewer, plan))?.made?.hash ?? "";
  return { ...plan, hash, password: PASSWORD, hasSeenOutcomes: false };
}

export const documents = area<Reviewed>({
  procedures: {
    "documents.get": [MEMBERS, closed],
    "documents.sign": [["reviewer", "lead", "analyst"], readyToSignPlan, { analyst: "CONFLICT" }],
    "documents.prepare": [
      MEMBERS,
      async (scene) => {
        await runJobs(scene.lead.db);
        return { ...closed(scene), format: "html" };
      },
      forBlinded("CONFLICT" as const),
    ],
    "documents.prepareCopy": [
      MEMBERS,
      async (scene) => {
        const { reviewer, projectId, reviewed } = scene;
        await app.signDocument(reviewer, await readyToSignPlan(scene));
        const signatureId = (await app.getDocument(reviewer, reviewed))?.made?.signatures[0]?.id;
        return { projectId, signatureId, format: "html" };
      },
    ],
    "documents.file": [MEMBERS, closedFile, forBlinded("NOT_FOUND" as const)],
  },
  routes: {
    "GET /api/projects/[projectId]/documents/[fileId]/[format]": [
      MEMBERS,
      closedFile,
      forBlinded("NOT_FOUND" as const),
    ],
  },
});
