import { changesBetween } from "@priorwork/domain/audit";
import { selectionCriteriaInput, updateProjectInput } from "@priorwork/domain/records";
import type { z } from "zod";
import { command, done, member, type ProjectScope, unchanged } from "../use-case";

type Update = z.output<typeof updateProjectInput | typeof selectionCriteriaInput>;

async function update({ tx }: ProjectScope, { projectId: id, ...data }: Update) {
  const {
    createdAt: _createdAt,
    archivedAt: _archivedAt,
    ...before
  } = await tx.project.findUniqueOrThrow({ where: { id } });
  const changes = changesBetween<Record<string, string | null>>(before, data);
  if (changes.length === 0) return unchanged(undefined);
  await tx.project.update({ where: { id }, data });
  return done(undefined, { type: "project.changed", changes });
}

export const updateProject = command({
  input: updateProjectInput,
  allow: member("manageProject"),
  run: update,
});

export const setSelectionCriteria = command({
  input: selectionCriteriaInput,
  allow: member("edit"),
  run: update,
});
