import type { AuditEvent } from "@priorwork/domain/audit";
import { readVersion } from "../analyses/read-versions";
import { readCutStates } from "../cuts/read-cuts";
import { readLabels } from "../review/read-labels";
import { type ProjectScope, ServiceError } from "../use-case";
import { readRunData, requestRun } from "./request-run";

/** Runs each plan in force on outcomes that the team can see, so nobody chooses whether its result exists. */
export async function runPlansInForce(scope: ProjectScope, cutId: string): Promise<AuditEvent[]> {
  if ((await readCutStates(scope)).some(({ id, sealed }) => id === cutId && sealed)) return [];
  const events: AuditEvent[] = [];
  for (const [targetId, { inForce }] of Object.entries((await readLabels(scope)).targets)) {
    const plan = inForce === null ? null : await readVersion(scope, targetId, inForce);
    // A cut may hold no outcomes that this plan can use.
    const data = plan && (await readRunData(scope, plan, cutId).catch(unlessRefused));
    if (plan && data) events.push(...(await requestRun(scope, plan, data)).requested);
  }
  return events;
}

function unlessRefused(error: unknown): null {
  if (error instanceof ServiceError) return null;
  throw error;
}
