import type { Database } from "@priorwork/db";
import { can, whoMay } from "@priorwork/domain/access";
import { exportBundleInput } from "@priorwork/domain/bundles";
import type { UsedFile } from "@priorwork/domain/harmonization";
import {
  checkSizes,
  contentsOf,
  jsonBytes,
  labelsByMember,
  pathOfFile,
  PATHS,
  projectOf,
  readmeOf,
  signaturesOf,
  slugOf,
  writeZip,
} from "@priorwork/report/bundle";
import { Refusal } from "@priorwork/stats/schema";
import type { z } from "zod";
import { readHeads } from "../audit/heads";
import { appointedNotary } from "../audit/notary";
import { readCuts } from "../cuts/read-cuts";
import { readBytes } from "../files/chunks";
import { readLabels } from "../review/read-labels";
import {
  type Caller,
  command,
  conflict,
  done,
  forbidden,
  member,
  type ProjectScope,
  query,
  ServiceError,
  sha256,
} from "../use-case";
import { type DraftPlan, takeDraftPlans } from "./draft-plans";
import { readMembers } from "./read-members";
import { readSignedTrail } from "./read-trail";
import { withManifest } from "./sign-bundle";
import { pinnedFiles } from "./verify/evidence";
import { toTrailEvent } from "./verify/read-event";

const exporting = { input: exportBundleInput, allow: member("export") };

const admit = query({
  ...exporting,
  async run({ role }: ProjectScope, input) {
    if (input.files && !can(role, "downloadFiles")) throw forbidden(whoMay("downloadFiles"));
    const notary = appointedNotary();
    if (!notary) throw conflict("This server has no key to sign with.");
    return { ...input, notary };
  },
});

/** The bundle is the record as it stands at this event, under the chain's lock. */
const recordExport = (drafts: DraftPlan[]) =>
  command({
    ...exporting,
    async run(scope, { projectId, files }) {
      // As the team sees them, even for a custodian.
      const cuts = await readCuts({ ...scope, role: "viewer" });
      const [head] = await readHeads(scope.tx, [projectId]);
      const state = {
        sequence: (head?.sequence ?? 0) + 1,
        now: scope.now,
        labels: await readLabels(scope),
        openRevisionIds: cuts.flatMap(({ revisions }) => revisions.map(({ id }) => id)),
        openCutIds: cuts.flatMap(({ id, sealed }) => (sealed ? [] : id)),
      };
      const described = drafts.map(({ bytes: _bytes, ...draft }) => draft);
      return done(state, { type: "bundle.exported", files, drafts: described });
    },
  });

async function readFiles(db: Database, projectId: string, openCutIds: string[], files: UsedFile[]) {
  const stored = await db.storedFile.findMany({
    where: {
      projectId,
      id: { in: files.map(({ id }) => id) },
      OR: [{ cutId: null }, { cutId: { in: openCutIds } }],
    },
    orderBy: { createdAt: "asc" },
  });
  checkSizes(stored.map(({ size }) => size));
  const members: [string, Uint8Array][] = [];
  for (const file of stored) members.push([pathOfFile(file), await readBytes(db, file.id)]);
  return members;
}

async function build(caller: Caller, typed: z.input<typeof exportBundleInput>) {
  const { db } = caller;
  const { projectId, notary, files: withFiles } = await admit(caller, typed);
  const { drafts, lacking } = await takeDraftPlans(caller, { projectId });
  const { sequence, now, labels, openRevisionIds, openCutIds } = await recordExport(drafts)(caller, typed);

  const trail = await readSignedTrail(db, notary, projectId, sequence);
  const events = trail.events.map(toTrailEvent);
  const items = contentsOf(events);
  const stored = await readMembers(db, { projectId, openRevisionIds }, items, drafts);
  const hashed = new Map(Array.from(stored, ([path, bytes]) => [path, { bytes, hash: sha256(bytes) }]));
  const files = withFiles ? pinnedFiles({ events, items, members: hashed }) : [];
  const members = new Map<string, Uint8Array>([
    [PATHS.readme, Buffer.from(readmeOf({ events, items, files, lacking, fingerprint: notary.fingerprint }))],
    [PATHS.trail, jsonBytes(trail)],
    [PATHS.labels, jsonBytes(labelsByMember(labels, items))],
    [PATHS.signatures, jsonBytes(signaturesOf(events, items))],
    ...stored,
    ...(await readFiles(db, projectId, openCutIds, files)),
  ]);
  const name = [slugOf(projectOf(events).name), "bundle", now.toISOString().slice(0, 10)]
    .filter(Boolean)
    .join("-");
  return { name: `${name}.zip`, bytes: await writeZip(withManifest(members, notary.privateKey), now) };
}

/** The whole record as one signed zip file. The export is on record before any of it is read. */
export const exportBundle = (caller: Caller, typed: z.input<typeof exportBundleInput>) =>
  build(caller, typed).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new ServiceError(
      "tooLarge",
      `${error.message}${typed.files ? " Export it without participants' files." : ""}`,
    );
  });
