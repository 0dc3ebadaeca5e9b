import { labelsOf } from "@priorwork/domain/labels";
import type { Amendment, RecordedSignature, Version } from "@priorwork/report/documents";
import { readVersion } from "../analyses/read-versions";
import { readLabels, readRecord } from "../review/read-labels";
import { readSignatures, type ShownSignature } from "../review/signatures";
import { planContextOf } from "../sources/plan-context";
import { found, type ProjectScope } from "../use-case";

export const asRecorded = (signatures: ShownSignature[]): RecordedSignature[] =>
  signatures.map(({ signerId, name, role, at, meaning, comment, sawOutcomes, alone, method, withdrawn }) => ({
    signerId,
    name,
    role,
    meaning,
    comment,
    sawOutcomes,
    alone,
    method,
    at: at.toISOString(),
    withdrawn: withdrawn && { at: withdrawn.at.toISOString(), reason: withdrawn.reason },
  }));

export type StoredVersion = Version & { id: string; target: { id: string } };

/** One target's versions as a document needs them, each read once. */
export async function openVersions(scope: ProjectScope, targetId: string) {
  const record = await readRecord(scope);
  const labels = await readLabels(scope);
  const known = new Map<number, StoredVersion>();

  async function read(number: number): Promise<StoredVersion> {
    const { fields: _fields, ...version } = found(await readVersion(scope, targetId, number), "version");
    const request = await scope.tx.reviewRequest.findFirst({
      where: { versionId: version.id },
      orderBy: { position: "desc" },
    });
    return {
      ...version,
      createdAt: version.createdAt.toISOString(),
      reason: request?.reason ?? "",
      context: planContextOf(version.target, version.sources),
      labels: labelsOf(labels, targetId, number),
      signatures: asRecorded(await readSignatures(scope, { versionId: version.id })),
    };
  }

  async function version(number: number): Promise<StoredVersion> {
    const own = known.get(number) ?? (await read(number));
    known.set(number, own);
    return own;
  }

  async function amendmentsUpTo(last: number): Promise<Amendment[]> {
    const amendments = new Map<number, Amendment>();
    for (const event of record.events) {
      if (event.type !== "version.locked" || event.targetId !== targetId) continue;
      if (event.amends === null || event.version > last || amendments.has(event.version)) continue;
      const [from, to] = [await version(event.amends), await version(event.version)];
      amendments.set(event.version, { from, to, at: event.at, reason: event.reason });
    }
    return [...amendments.values()];
  }

  return { labels, inForce: labels.targets[targetId]?.inForce ?? null, version, amendmentsUpTo };
}

export type Versions = Awaited<ReturnType<typeof openVersions>>;
