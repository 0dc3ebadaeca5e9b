import { changesBetween } from "@priorwork/domain/audit";
import { substanceOf, updateTargetInput } from "@priorwork/domain/records";
import {
  changedMeanwhile,
  command,
  demandDistinctName,
  done,
  found,
  hashOf,
  member,
  pack,
  unchanged,
} from "../use-case";
import { readTargets } from "./read-targets";

export const updateTarget = command({
  input: updateTargetInput,
  allow: member("edit"),
  async run(scope, { projectId: _projectId, targetId, baseRevision, ...definition }) {
    const targets = await readTargets(scope);
    const before = found(
      targets.find(({ id }) => id === targetId),
      "target",
    );
    const changes = changesBetween(before.definition, definition);
    if (changes.length === 0) return unchanged({ reopens: false });
    if (before.revision !== baseRevision) throw changedMeanwhile(before.definition.name);
    const otherNames = targets.filter((other) => other !== before).map((other) => other.definition.name);
    demandDistinctName(definition.name, otherNames, "target");

    const revision = before.revision + 1;
    const stored = pack(definition);
    await scope.tx.targetRevision.create({
      data: { targetId, number: revision, ...stored, authorId: scope.actor.id },
    });
    const reopens = hashOf(substanceOf(definition)) !== before.substanceHash;
    return done(
      { reopens },
      {
        type: "target.changed",
        targetId,
        target: definition.name,
        revision,
        hash: stored.hash,
        changes,
        reopens,
      },
    );
  },
});
