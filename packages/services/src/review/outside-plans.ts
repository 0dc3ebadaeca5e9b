import { can, type Role, whoMay } from "@priorwork/domain/access";
import { type Label, labelsOf } from "@priorwork/domain/labels";
import { id, inProject } from "@priorwork/domain/records";
import { declarePlannedInput, LARGEST_OUTSIDE_PLAN, MOST_OUTSIDE_PLANS } from "@priorwork/domain/review";
import type { z } from "zod";
import { readVersion } from "../analyses/read-versions";
import {
  type Caller,
  command,
  conflict,
  done,
  found,
  invalidField,
  member,
  type ProjectScope,
  query,
  ServiceError,
  sha256,
} from "../use-case";
import { readLabels } from "./read-labels";

export async function readOutsidePlans({ tx }: ProjectScope, versionId: string) {
  const plans = await tx.outsidePlan.findMany({
    where: { versionId },
    orderBy: { createdAt: "asc" },
    select: {
      id: true,
      name: true,
      size: true,
      hash: true,
      reason: true,
      createdAt: true,
      author: { select: { name: true } },
    },
  });
  return plans.map(({ createdAt, author, ...plan }) => ({ ...plan, at: createdAt, by: author.name }));
}

export function whyNotDeclare(role: Role, { kind }: Label, attached: number): string | null {
  if (!can(role, "edit")) return whoMay("edit");
  if (kind !== "postHoc") return "Only a post hoc version can be declared as planned elsewhere.";
  return attached < MOST_OUTSIDE_PLANS
    ? null
    : `A version has at most ${MOST_OUTSIDE_PLANS} outside documents.`;
}

async function findDeclarable(
  scope: ProjectScope,
  { targetId, number }: { targetId: string; number: number },
) {
  const version = found(await readVersion(scope, targetId, number), "version");
  const { label } = labelsOf(await readLabels(scope), targetId, number);
  const objection = whyNotDeclare(scope.role, label, (await readOutsidePlans(scope, version.id)).length);
  if (objection) throw conflict(objection);
  return version;
}

const declaration = { input: declarePlannedInput, allow: member("edit") };
const admit = query({ ...declaration, run: findDeclarable });

type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

async function gather(pieces: Pieces): Promise<Uint8Array<ArrayBuffer>> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    if (size > LARGEST_OUTSIDE_PLAN) {
      throw new ServiceError("tooLarge", `The document is larger than ${LARGEST_OUTSIDE_PLAN / 1e6} MB.`);
    }
    kept.push(piece);
  }
  if (size === 0) throw invalidField("name", "The document is empty.");
  return Buffer.concat(kept);
}

/** It adds a qualifier, and the label stays post hoc. Nothing is read until the caller is admitted. */
export async function declarePlanned(
  caller: Caller,
  typed: z.input<typeof declarePlannedInput>,
  pieces: Pieces,
) {
  await admit(caller, typed);
  const bytes = await gather(pieces);
  const hash = sha256(bytes);
  return command({
    ...declaration,
    async run(scope, { targetId, number, name, reason }) {
      const version = await findDeclarable(scope, { targetId, number });
      const { id: documentId } = await scope.tx.outsidePlan.create({
        data: {
          versionId: version.id,
          name,
          reason,
          bytes,
          hash,
          size: bytes.length,
          authorId: scope.actor.id,
        },
        select: { id: true },
      });
      const about = { targetId, target: version.target.definition.name, version: number };
      return done(
        { documentId },
        { type: "version.declaredPlanned", ...about, documentId, name, hash, reason },
      );
    },
  })(caller, typed);
}

export const downloadOutsidePlan = command({
  input: inProject.extend({ documentId: id }),
  allow: member("export"),
  async run({ tx }, { projectId, documentId }) {
    const where = { id: documentId, version: { analysis: { target: { projectId } } } };
    const { name, bytes } = found(await tx.outsidePlan.findFirst({ where }), "document");
    return done({ name, bytes }, { type: "file.downloaded", fileId: documentId, owner: null, name });
  },
});
