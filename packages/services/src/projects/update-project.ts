import { changesBetween } from "@priorwork/domain/audit";
import { selectionCriteriaInput, updateProjectInput } from "@priorwork/domain/records";
import type { z } from "zod";
import { demandNoEarlierTwin } from "../review/twins";
import {
  changedMeanwhile,
  command,
  done,
  invalidField,
  member,
  type ProjectScope,
  unchanged,
} from "../use-case";

type Update =
  Omit<z.output<typeof updateProjectInput>, "over"> | { projectId: string; selectionCriteria: string };

async function update(scope: ProjectScope, { projectId: id, ...data }: Update) {
  const { tx } = scope;
  const {
    createdAt: _createdAt,
    archivedAt: _archivedAt,
    ...before
  } = await tx.project.findUniqueOrThrow({ where: { id } });
  const changes = changesBetween<Record<string, string | null>>(before, data);
  if (changes.length === 0) return unchanged(undefined);
  const registered = changes.find(({ field }) => field === "registryNumber")?.to;
  if (registered) await demandNoEarlierTwin(scope, registered);
  await tx.project.update({ where: { id }, data });
  return done(undefined, { type: "project.changed", changes });
}

export const updateProject = command({
  input: updateProjectInput,
  allow: member("manageProject"),
  async run(scope, { over, ...typed }) {
    const stored = await scope.tx.project.findUniqueOrThrow({ where: { id: typed.projectId } });
    const { projectId: _projectId, ...details } = typed;
    const replaced = changesBetween<Partial<typeof details>>(stored, details).map(({ field }) => field);
    const unseen = changesBetween<Partial<typeof details>>(stored, over ?? {});
    if (unseen.some(({ field }) => replaced.includes(field))) throw changedMeanwhile(stored.name);
    return update(scope, typed);
  },
});

export const setSelectionCriteria = command({
  input: selectionCriteriaInput,
  allow: member("edit"),
  async run(scope, { over, ...typed }) {
    const { selectionCriteria } = await scope.tx.project.findUniqueOrThrow({
      where: { id: typed.projectId },
    });
    if (selectionCriteria !== over && selectionCriteria !== typed.selectionCriteria) {
      throw invalidField(
        "selectionCriteria",
        "Someone has changed these meanwhile. Read theirs before you save.",
      );
    }
    return update(scope, typed);
  },
});
