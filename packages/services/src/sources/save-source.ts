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
  changedMeanwhile,
  command,
  conflict,
  demandDistinctName,
  doneIfAny,
  found,
  hashOf,
  invalid,
  invalidField,
  member,
  type ProjectScope,
} from "../use-case";
import { recordHarmonization } from "./record-harmonization";
import { readDoubleCounts } from "./read-sources";

type Details = { name: string; citation: string; registryNumber: string };

export const detailsHashOf = ({ name, citation, registryNumber }: Details) =>
  hashOf({ name, citation, registryNumber });

export async function saveDetails(
  { tx, projectId }: ProjectScope,
  id: string | undefined,
  details: Details,
  seenHash?: string,
) {
  const others = await tx.source.findMany({ where: { projectId, id: { not: id } }, select: { name: true } });
  const before = id ? found(await tx.source.findUnique({ where: { id, projectId } }), "source") : undefined;
  if (before && ![seenHash, detailsHashOf(details)].includes(detailsHashOf(before))) {
    throw changedMeanwhile(before.name);
  }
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
  { targetId, targetHash, baseRevision, ...entry }: HarmonizationInput,
): Promise<AuditEvent[]> {
  const target = await findTarget(scope, targetId);
  demandTargetAsSeen(target, targetHash);
  const checked = harmonizeSummary(target.definition, entry);
  if (checked.problems) throw invalid(problemsUnder("harmonization", checked.problems));
  const { revision, events } = await recordHarmonization(scope, source, target, checked.value);
  if (events.length > 0 && revision !== baseRevision + 1) throw changedMeanwhile(source.name);
  return events;
}

export const saveSource = command({
  input: saveSourceInput,
  allow: member("edit"),
  async run(scope, { sourceId: existingId, detailsHash, name, citation, registryNumber, harmonization }) {
    const { sourceId: id, events } = await saveDetails(
      scope,
      existingId,
      { name, citation, registryNumber },
      detailsHash,
    );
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
