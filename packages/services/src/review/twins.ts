// A twin is another project, or an imported record, of the same registered trial.
import { registryKey } from "@priorwork/domain/harmonization";
import type { Colleague } from "@priorwork/domain/review";
import { readUnblinding } from "../cuts/blinding";
import { invalidField, type ProjectScope } from "../use-case";
import { readLabels } from "./read-labels";

/** One in which outcomes were open to this person by then. */
async function findTwin({ tx, projectId }: ProjectScope, registryNumber: string, userId: string, by?: Date) {
  const key = registryKey(registryNumber);
  if (!key) return undefined;
  const select = { name: true, registryNumber: true };
  const cuts = { some: { createdAt: { lte: by } } };
  const open = await tx.project.findMany({
    where: {
      id: { not: projectId },
      OR: [
        { memberships: { some: { userId } }, unblindings: { some: { occurredAt: { lte: by } } } },
        { memberships: { some: { userId, role: "custodian" } }, cuts },
        { formerCustodians: { some: { userId } }, cuts },
      ],
    },
    select,
  });
  const imported = await tx.importedBundle.findMany({
    where: { hasOutcomes: true, readers: { some: { userId, createdAt: { lte: by } } } },
    select,
  });
  return [...open, ...imported].find((twin) => registryKey(twin.registryNumber) === key);
}

/** Those of these people who have had a blind project's outcomes open to them in a twin, each with its name. */
export async function readInformed<Person extends Pick<Colleague, "userId">>(
  scope: ProjectScope,
  people: Person[],
) {
  const { registryNumber } = await scope.tx.project.findUniqueOrThrow({
    where: { id: scope.projectId },
    select: { registryNumber: true },
  });
  if (!registryNumber || (await readUnblinding(scope))) return [];
  const informed: (Person & { twin: string })[] = [];
  for (const person of people) {
    const twin = await findTwin(scope, registryNumber, person.userId);
    if (twin) informed.push({ ...person, twin: twin.name });
  }
  return informed;
}

/** Otherwise a copy could lock its plan with no registry number, and take the trial's afterwards. */
export async function demandNoEarlierTwin(scope: ProjectScope, registryNumber: string): Promise<void> {
  const { targets, timeline } = await readLabels(scope);
  const lock = timeline.findLast(({ kind, targetId = "", number = 0 }) => {
    const { inForce, versions } = targets[targetId] ?? {};
    const isPlanned = number === inForce && versions?.[number]?.label.kind !== "postHoc";
    return isPlanned && (kind === "lock" || kind === "amendment");
  });
  const twin = lock && (await findTwin(scope, registryNumber, scope.actor.id, new Date(lock.at)));
  if (!twin) return;
  throw invalidField(
    "registryNumber",
    `This trial's outcomes were open to you in “${twin.name}” before the plan here was locked. First declare when they were seen.`,
  );
}
