import type { AuditEvent } from "@priorwork/domain/audit";
import type { Harmonization } from "@priorwork/domain/harmonization";
import type { Target } from "../targets/read-targets";
import { pack, type ProjectScope } from "../use-case";
import type { HarmonizationContent } from "./read-sources";

/** Adds a revision, unless the latest has this very content. */
export async function recordHarmonization(
  { tx, actor }: ProjectScope,
  source: { id: string; name: string },
  target: Target,
  harmonization: Harmonization,
): Promise<{ revision: number; events: AuditEvent[] }> {
  const stored = pack<HarmonizationContent>({ ...harmonization, targetHash: target.substanceHash });
  const pair = { sourceId: source.id, targetId: target.id };
  const latest = await tx.harmonization.findFirst({ where: pair, orderBy: { number: "desc" } });
  if (latest?.hash === stored.hash) return { revision: latest.number, events: [] };

  const revision = (latest?.number ?? 0) + 1;
  await tx.harmonization.create({ data: { ...pair, number: revision, ...stored, authorId: actor.id } });
  const { decision, reason } = harmonization;
  const names = { source: source.name, target: target.definition.name };
  return {
    revision,
    events: [{ type: "source.harmonized", ...pair, ...names, revision, hash: stored.hash, decision, reason }],
  };
}
