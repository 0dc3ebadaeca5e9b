import { labelsOf } from "@priorwork/domain/labels";
import type { Amendment, RecordedSignature, Version } from "@priorwork/report/documents";
import { readVersions } from "../analyses/read-versions";
import { readLabels, readRecord } from "../review/read-labels";
import { readRoundsOf } from "../review/read-rounds";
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

  /** In a few queries, however many they are. */
  async function readAll(numbers: number[]): Promise<void> {
    const lacking = numbers.filter((number) => !known.has(number));
    if (lacking.length === 0) return;
    const versions = await readVersions(scope, targetId, lacking);
    const rounds = await readRoundsOf(scope, targetId);
    for (const { fields: _fields, ...read } of versions) {
      const request = rounds.findLast(({ versionId }) => versionId === read.id);
      known.set(read.number, {
        ...read,
        createdAt: read.createdAt.toISOString(),
        reason: request?.reason ?? "",
        context: planContextOf(read.target, read.sources),
        labels: labelsOf(labels, targetId, read.number),
        signatures: request ? asRecorded(await readSignatures(scope, { versionId: read.id })) : [],
      });
    }
  }

  async function version(number: number): Promise<StoredVersion> {
    await readAll([number]);
    return found(known.get(number), "version");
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

  return { labels, inForce: labels.targets[targetId]?.inForce ?? null, readAll, version, amendmentsUpTo };
}

export type Versions = Awaited<ReturnType<typeof openVersions>>;
