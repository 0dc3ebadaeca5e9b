import { createTargetInput, MOST_TARGETS } from "@priorwork/domain/records";
import { command, conflict, demandDistinctName, done, member, pack } from "../use-case";
import { readTargets } from "./read-targets";

export const createTarget = command({
  input: createTargetInput,
  allow: member("edit"),
  async run(scope, { projectId, ...definition }) {
    const others = await readTargets(scope);
    if (others.length >= MOST_TARGETS) throw conflict(`A project has at most ${MOST_TARGETS} targets.`);
    demandDistinctName(
      definition.name,
      others.map((other) => other.definition.name),
      "target",
    );
    const rank = others.length + 1;
    const stored = pack(definition);
    const { id } = await scope.tx.target.create({
      data: {
        projectId,
        rank,
        revisions: { create: { number: 1, ...stored, authorId: scope.actor.id } },
        analysis: { create: { draft: pack({}).content } },
      },
    });
    return done(
      { id },
      { type: "target.created", targetId: id, target: definition.name, rank, hash: stored.hash },
    );
  },
});
