import * as app from "@priorwork/services";
import { appointTestNotary, exportRecord, importRecord, runJobs } from "@priorwork/services/testing";
import { area, LEAD, MEMBERS, type Name, none, project, SIGNED_IN } from "../area";
import type { Scene } from "../scene";

appointTestNotary();

/** The lead imported the scene's own bundle, and lets the viewer read it. */
export const IMPORT_READERS: Name[] = ["lead", "viewer"];

async function addImport({ lead, viewer, projectId }: Scene) {
  await runJobs(lead.db);
  const ending = await importRecord(lead, await exportRecord(lead, { projectId, files: true }));
  if (ending.state !== "imported")
    throw new Error(`The scene's bundle is refused. ${JSON.stringify(ending)}`);
  const { importId } = ending;
  await app.addImportReader(lead, { importId, email: viewer.email });
  return { importId, rank: "1" };
}

const imported = ({ importId }: { importId: string }) => ({ importId });

export const bundles = area({
  add: addImport,
  procedures: {
    "bundles.describe": [MEMBERS, project],
    "bundles.prepare": [MEMBERS, project],
    "imports.list": [SIGNED_IN, none],
    "imports.finish": [
      IMPORT_READERS,
      ({ lead }) => app.uploadBundle(lead, {}, [Buffer.from("No zip file")]),
      { viewer: "NOT_FOUND" },
    ],
    "imports.get": [IMPORT_READERS, imported],
    "imports.version": [IMPORT_READERS, ({ importId }) => ({ importId, rank: 1, number: 1 })],
    "imports.events": [IMPORT_READERS, imported],
    "imports.addReader": [LEAD, ({ importId, analyst }) => ({ importId, email: analyst.email })],
    "imports.removeReader": [IMPORT_READERS, ({ importId, viewer }) => ({ importId, userId: viewer.userId })],
    "imports.delete": [LEAD, imported],
  },
  routes: {
    "GET /api/projects/[projectId]/bundle": [
      MEMBERS,
      async ({ projectId, lead, analyst, custodian }, caller) => {
        if ([lead, analyst, custodian].includes(caller)) await app.prepareBundle(caller, { projectId });
        await runJobs(caller.db);
        return { projectId, files: true };
      },
      { reviewer: "FORBIDDEN", viewer: "FORBIDDEN" },
    ],
    "POST /api/imports": [
      SIGNED_IN,
      () => ({ body: "No zip file", headers: { "content-type": "application/octet-stream" } }),
    ],
    "GET /api/imports/[importId]": [IMPORT_READERS, imported],
  },
});
