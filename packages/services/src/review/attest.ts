import type { AuditEvent } from "@priorwork/domain/audit";
import { registryKey } from "@priorwork/domain/harmonization";
import type { Verdict } from "@priorwork/domain/review";
import { readUnblinding, unblind } from "../cuts/blinding";
import { invalidField, type ProjectScope } from "../use-case";

/** A project or an imported record of the same registered trial, in which outcomes have been open to the signer. */
async function findOpenTwin({ tx, projectId, actor: { id: userId } }: ProjectScope) {
  const select = { name: true, registryNumber: true };
  const key = registryKey(
    (await tx.project.findUniqueOrThrow({ where: { id: projectId }, select })).registryNumber,
  );
  if (!key) return undefined;
  const open = await tx.project.findMany({
    where: {
      id: { not: projectId },
      OR: [
        { memberships: { some: { userId } }, unblindings: { some: {} } },
        { memberships: { some: { userId, role: "custodian" } }, cuts: { some: {} } },
        { formerCustodians: { some: { userId } } },
      ],
    },
    select,
  });
  const imported = await tx.importedBundle.findMany({
    where: { hasOutcomes: true, readers: { some: { userId } } },
    select,
  });
  return [...open, ...imported].find(({ registryNumber }) => registryKey(registryNumber) === key);
}

type Attestation = {
  meaning: Verdict;
  comment: string;
  hasSeenOutcomes: boolean;
  confirmUnblinding: boolean;
};

/** Checks what a signer states. Its events go ahead of the signature's, so a yes unblinds before any lock. */
export async function attest(scope: ProjectScope, stated: Attestation): Promise<AuditEvent[]> {
  if (stated.meaning === "changesRequested" && !stated.comment) {
    throw invalidField("comment", "Say what should change.");
  }
  if (stated.hasSeenOutcomes) return unblind(scope, "attested", stated.confirmUnblinding);
  const twin = (await readUnblinding(scope)) ? undefined : await findOpenTwin(scope);
  if (twin) {
    throw invalidField(
      "hasSeenOutcomes",
      `This trial's outcomes have been open to you in “${twin.name}”, which has the same registry number. You cannot sign as someone who has not seen them.`,
    );
  }
  return [];
}
