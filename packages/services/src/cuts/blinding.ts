import type { Role } from "@priorwork/domain/access";
import type { AuditEvent } from "@priorwork/domain/audit";
import { UNBLINDING_REASONS, type UnblindingCause, UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { notify } from "../notifications/notify";
import { invalidField, type ProjectScope, type Scope } from "../use-case";

type InProject = Pick<Scope, "tx" | "now"> & { projectId: string };
type Cause = keyof typeof UNBLINDING_WARNINGS;

/** `null` while the project is blind. */
export async function readUnblinding({ tx, projectId }: InProject) {
  const first = await tx.unblinding.findFirst({
    where: { projectId },
    orderBy: { occurredAt: "asc" },
    include: { author: { select: { name: true } } },
  });
  return (
    first && {
      at: first.occurredAt,
      cause: first.cause,
      reason: UNBLINDING_REASONS[first.cause],
      by: first.author.name,
    }
  );
}

export function demandConfirmation(cause: Cause, confirmed: boolean): void {
  if (!confirmed) throw invalidField("confirmUnblinding", `${UNBLINDING_WARNINGS[cause]} Confirm to go on.`);
}

export async function recordUnblinding(
  { tx, projectId, now, actor }: InProject & { actor: { id: string } },
  cause: UnblindingCause,
): Promise<AuditEvent> {
  await tx.unblinding.create({ data: { projectId, cause, occurredAt: now, authorId: actor.id } });
  return { type: "project.unblinded", cause };
}

/** Unblinds a project that is still blind, if that was confirmed. */
export async function unblind(scope: ProjectScope, cause: Cause, confirmed: boolean): Promise<AuditEvent[]> {
  if (await readUnblinding(scope)) return [];
  demandConfirmation(cause, confirmed);
  // A release has a notice of its own.
  if (cause !== "release") await notify(scope, "team", { kind: "unblinded" });
  return [await recordUnblinding(scope, cause)];
}

/** Everyone who is or was a custodian while there was a sealed cut, whether or not they opened it. */
export async function readPeopleWithAccess({ tx, projectId }: InProject) {
  const custodians = { memberships: { some: { projectId, role: "custodian" as const } } };
  const anySealed = (await tx.dataCut.count({ where: { projectId, enteredSealed: true } })) > 0;
  if (!anySealed) return [];
  return tx.user.findMany({
    where: { OR: [custodians, { pastCustodies: { some: { projectId } } }] },
    select: { id: true, email: true },
  });
}

export async function roleWouldUnblind(scope: InProject, email: string, role: Role): Promise<boolean> {
  if (role === "custodian" || (await readUnblinding(scope))) return false;
  return (await readPeopleWithAccess(scope)).some((person) => person.email === email);
}
