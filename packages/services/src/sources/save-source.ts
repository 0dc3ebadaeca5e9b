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
  type ProjectScope,
} from "../use-case";
import { recordHarmonization } from "./record-harmonization";
import { readDoubleCounts } from "./read-sources";

type Details = { name: string; citation: string; registryNumber: string };

export async function saveDetails({ tx, projectId }: ProjectScope, id: string | undefined, details: Details) {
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
  source: { id: string; name: string },
  { targetId, targetHash, ...entry }: HarmonizationInput,
): Promise<AuditEvent[]> {
  const target = await findTarget(scope, targetId);
  demandTargetAsSeen(target, targetHash);
  const checked = harmonizeSummary(target.definition, entry);
  if (checked.problems) throw invalid(problemsUnder("harmonization", checked.problems));
  return (await recordHarmonization(scope, source, target, checked.value)).events;
}

export const saveSource = command({
  input: saveSourceInput,
  allow: member("edit"),
  async run(scope, { sourceId: existingId, name, citation, registryNumber, harmonization }) {
    const { sourceId: id, events } = await saveDetails(scope, existingId, { name, citation, registryNumber });
    if (harmonization) events.push(...(await saveHarmonization(scope, { id, name }, harmonization)));
    if (registryKey(registryNumber)) {
      // A second entry for a study may be kept on record, but not borrowed from, for any target.
      for (const target of await readTargets(scope)) {
        const twin = (await readDoubleCounts(scope, target, id)).find(({ cause }) => cause === "study");
        if (twin) throw invalidField("registryNumber", twin.reason);
      }
    }
    return doneIfAny({ id }, events);
  },
});
