// A target whose plan is not signed goes into a bundle with a draft of it, which the worker renders first.
import { inProject } from "@priorwork/domain/records";
import { hashOfBytes } from "@priorwork/report/bundle";
import type { z } from "zod";
import { downloadDocument, prepareDocument } from "../documents";
import { readLabels } from "../review/read-labels";
import { readTargets } from "../targets/read-targets";
import { type Caller, conflict, member, query, ServiceError } from "../use-case";

export type DraftPlan = {
  targetId: string;
  target: string;
  version: number;
  hash: string;
  bytes: Uint8Array;
};

type InProject = z.input<typeof inProject>;

const findWanted = query({
  input: inProject,
  allow: member("export"),
  async run(scope, { projectId }) {
    const labels = await readLabels(scope);
    const inThisProject = { version: { analysis: { target: { projectId } } } };
    const signed = await scope.tx.signedDocument.findMany({
      where: { kind: "plan", ...inThisProject },
      select: { version: { select: { targetId: true, number: true } } },
    });
    const unsigned = (await readTargets(scope)).flatMap(({ id: targetId, definition: { name: target } }) => {
      const { inForce, versions = {} } = labels.targets[targetId] ?? {};
      const version = inForce ?? Object.keys(versions).length;
      const isSigned = signed.some(
        (plan) => plan.version.targetId === targetId && plan.version.number === version,
      );
      return version === 0 || isSigned ? [] : { targetId, target, version };
    });
    const unrendered = await scope.tx.signature.findMany({
      where: { document: inThisProject, files: { none: { format: "pdf" } } },
      select: { id: true },
    });
    return { unsigned, unrendered: unrendered.map(({ id }) => id) };
  },
});

async function prepare(caller: Caller, input: InProject) {
  const { unsigned, unrendered } = await findWanted(caller, input);
  const drafts = [];
  for (const plan of unsigned) {
    const choice = {
      ...input,
      targetId: plan.targetId,
      number: plan.version,
      kind: "plan",
      format: "pdf",
    } as const;
    try {
      drafts.push({ plan, ...(await prepareDocument(caller, choice)) });
    } catch (error) {
      // A version that has no plan document, as when its run failed, must not keep the record from being exported.
      if (!(error instanceof ServiceError && error.kind === "conflict")) throw error;
    }
  }
  return { drafts, unrendered };
}

/** The PDF files to wait for before an export. */
export async function prepareBundle(caller: Caller, input: InProject) {
  const { drafts, unrendered } = await prepare(caller, input);
  return { fileIds: [...drafts.map(({ fileId }) => fileId), ...unrendered] };
}

export async function takeDraftPlans(caller: Caller, input: InProject): Promise<DraftPlan[]> {
  const { drafts } = await prepare(caller, input);
  if (drafts.some(({ state }) => state !== "done")) {
    throw conflict("The plan is being rendered for the bundle. Try again in a moment.");
  }
  const taken = [];
  for (const { plan, fileId } of drafts) {
    const { bytes } = await downloadDocument(caller, { ...input, fileId, format: "pdf" });
    taken.push({ ...plan, bytes, hash: hashOfBytes(bytes) });
  }
  return taken;
}
