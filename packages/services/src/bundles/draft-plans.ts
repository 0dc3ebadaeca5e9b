// A target whose plan is not signed goes into a bundle with a draft of it, which the worker renders first.
import { inProject } from "@priorwork/domain/records";
import type { z } from "zod";
import { downloadDocument, prepareDocument } from "../documents";
import { compose } from "../documents/compose";
import { inProjectOf } from "../documents/copies";
import { openVersions } from "../documents/read-versions";
import { readLabels } from "../review/read-labels";
import { versionInWords } from "../review/signatures";
import { readTargets } from "../targets/read-targets";
import { type Caller, conflict, member, type ProjectScope, query, sha256 } from "../use-case";

export type DraftPlan = {
  targetId: string;
  target: string;
  version: number;
  hash: string;
  bytes: Uint8Array;
};

type InProject = z.input<typeof inProject>;

const planOf = (projectId: string, { targetId, version: number }: Pick<DraftPlan, "targetId" | "version">) =>
  ({ projectId, targetId, number, kind: "plan" }) as const;

/** A version that has no plan document, as when its design is not computed yet, must not hold up an export. */
export async function readUnsignedPlans(scope: ProjectScope) {
  const labels = await readLabels(scope);
  const signed = await scope.tx.signedDocument.findMany({
    where: { kind: "plan", ...inProjectOf(scope) },
    select: { version: { select: { targetId: true, number: true } } },
  });
  const unsigned: Omit<DraftPlan, "hash" | "bytes">[] = [];
  const lacking: string[] = [];
  for (const { id: targetId, definition } of await readTargets(scope)) {
    const { inForce, versions = {} } = labels.targets[targetId] ?? {};
    const version = inForce ?? Object.keys(versions).length;
    const isSigned = signed.some(
      (plan) => plan.version.targetId === targetId && plan.version.number === version,
    );
    if (version === 0 || isSigned) continue;
    const plan = { targetId, target: definition.name, version };
    const composed = await compose(scope, await openVersions(scope, targetId), planOf(scope.projectId, plan));
    if (typeof composed === "string")
      lacking.push(`There is no analysis plan of ${versionInWords(version, plan.target)}. ${composed}`);
    else unsigned.push(plan);
  }
  return { unsigned, lacking };
}

const findWanted = query({
  input: inProject,
  allow: member("export"),
  async run(scope) {
    const unrendered = await scope.tx.signature.findMany({
      where: { document: inProjectOf(scope), files: { none: { format: "pdf" } } },
      select: { id: true },
    });
    return { ...(await readUnsignedPlans(scope)), unrendered: unrendered.map(({ id }) => id) };
  },
});

async function prepare(caller: Caller, input: InProject) {
  const { unsigned, ...wanted } = await findWanted(caller, input);
  const drafts = [];
  for (const plan of unsigned)
    drafts.push({
      plan,
      ...(await prepareDocument(caller, { ...planOf(input.projectId, plan), format: "pdf" })),
    });
  return { drafts, ...wanted };
}

/** The PDF files to wait for before an export. */
export async function prepareBundle(caller: Caller, input: InProject) {
  const { drafts, unrendered } = await prepare(caller, input);
  return { fileIds: [...drafts.map(({ fileId }) => fileId), ...unrendered] };
}

export async function takeDraftPlans(caller: Caller, input: InProject) {
  const { drafts, lacking } = await prepare(caller, input);
  if (drafts.some(({ state }) => state !== "done")) {
    throw conflict("The plan is being rendered for the bundle. Try again in a moment.");
  }
  const taken: DraftPlan[] = [];
  for (const { plan, fileId } of drafts) {
    const { bytes } = await downloadDocument(caller, { ...input, fileId, format: "pdf" });
    taken.push({ ...plan, bytes, hash: sha256(bytes) });
  }
  return { drafts: taken, lacking };
}
