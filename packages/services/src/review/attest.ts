import type { AuditEvent } from "@priorwork/domain/audit";
import type { Verdict } from "@priorwork/domain/review";
import { unblind } from "../cuts/blinding";
import { invalidField, type ProjectScope } from "../use-case";
import { readInformed } from "./twins";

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
  const [informed] = await readInformed(scope, [{ userId: scope.actor.id }]);
  if (informed) {
    throw invalidField(
      "hasSeenOutcomes",
      `This trial's outcomes have been open to you in “${informed.twin}”, which has the same registry number. You cannot sign as someone who has not seen them.`,
    );
  }
  return [];
}
