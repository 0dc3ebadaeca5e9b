import { type AuditEvent, changesBetween } from "@priorwork/domain/audit";
import { harmonizeSummary, registryKey } from "@priorwork/domain/harmonization";
import {
  type HarmonizationInput,
  MOST_SOURCES,
  problemsUnder,
  saveSourceInput,
} from "@priorwork/domain/records";
import { demandTargetAsSeen, findTarget, readTargets } from "../targets/read-targets";
import {
  command,
  conflict,
  demandDistinctName,
  doneIfAny,
  found,
  invalid,
  invalidField,
  member,
  pack,
  type ProjectScope,
} from "../use-case";
import { type HarmonizationContent, readSources } from "./read-sources";

type Details = { name: string; citation: string; registryNumber: string };

async function saveDetails({ tx, projectId }: ProjectScope, id: string | undefined, details: Details) {
  const others = await tx.source.findMany({ where: { projectId, id: { not: id } }, select: { name: true } });
  const before = id ? found(await tx.source.findUnique({ where: { id, projectId } }), "source") : undefined;
  if (others.length >= MOST_SOURCES) throw conflict(`A project has at most ${MOST_SOURCES} sources.`);
  demandDistinctName(
    details.name,
    others.map(({ name }) => name),
    "source",
  );
  const { id: sourceId } = before
    ? await tx.source.update({ where: { id }, data: details })
    : await tx.source.create({ data: { projectId, ...details } });
  const changes = changesBetween<Details>(before ?? {}, details);
  const type = before ? "source.changed" : "source.added";
  const events: AuditEvent[] = changes.length > 0 ? [{ type, sourceId, source: details.name, changes }] : [];
  return { sourceId, events };
}

async function saveHarmonization(
  scope: ProjectScope,
  source: { sourceId: string; source: string },
  { targetId, targetHash, ...entry }: HarmonizationInput,
): Promise<AuditEvent[]> {
  const target = await findTarget(scope, targetId);
  demandTargetAsSeen(target, targetHash);
  const { definition, substanceHash } = target;
  const checked = harmonizeSummary(definition.endpoint, entry);
  if (checked.problems) throw invalid(problemsUnder("harmonization", checked.problems));
  const stored = pack<HarmonizationContent>({ ...checked.value, targetHash: substanceHash });

  const pair = { sourceId: source.sourceId, targetId };
  const latest = await scope.tx.harmonization.findFirst({ where: pair, orderBy: { number: "desc" } });
  if (latest?.hash === stored.hash) return [];
  const revision = (latest?.number ?? 0) + 1;
  await scope.tx.harmonization.create({
    data: { ...pair, number: revision, ...stored, authorId: scope.actor.id },
  });
  const { decision, reason } = entry;
  return [
    {
      type: "source.harmonized",
      ...source,
      targetId,
      target: definition.name,
      revision,
      hash: stored.hash,
      decision,
      reason,
    },
  ];
}

/** A second entry for a study may be kept on record, but not borrowed from, for any target. */
async function refuseDoubleCounting(scope: ProjectScope, sourceId: string, registryNumber: string) {
  const key = registryKey(registryNumber);
  if (!key) return;
  for (const target of await readTargets(scope)) {
    const entries = (await readSources(scope, target)).filter(
      (entry) => registryKey(entry.registryNumber) === key,
    );
    const status = entries.find(({ id }) => id === sourceId)?.standing.status;
    if (status !== "usable" && status !== "blocked") continue;
    for (const { standing } of entries) {
      if (standing.status === "blocked") throw invalidField("registryNumber", standing.reason);
    }
  }
}

export const saveSource = command({
  input: saveSourceInput,
  allow: member("edit"),
  async run(scope, { sourceId: existingId, name, citation, registryNumber, harmonization }) {
    const { sourceId, events } = await saveDetails(scope, existingId, { name, citation, registryNumber });
    if (harmonization)
      events.push(...(await saveHarmonization(scope, { sourceId, source: name }, harmonization)));
    await refuseDoubleCounting(scope, sourceId, registryNumber);
    return doneIfAny({ id: sourceId }, events);
  },
});
