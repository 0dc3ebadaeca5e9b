import { changesBetween } from "@priorwork/domain/audit";
import { createProjectInput } from "@priorwork/domain/review";
import { recordUnblinding } from "../cuts/blinding";
import { command, done, signedIn } from "../use-case";

export const createProject = command({
  input: createProjectInput,
  allow: signedIn,
  async run({ tx, now, actor }, { alreadyUnblinded, ...details }) {
    const { id } = await tx.project.create({
      data: { ...details, memberships: { create: { userId: actor.id, role: "lead" } } },
    });
    const changes = changesBetween({}, details);
    const unblinding = alreadyUnblinded
      ? [await recordUnblinding({ tx, now, actor, projectId: id }, "fromStart")]
      : [];
    return done(
      { id },
      { actor, chain: id, event: { type: "project.created", name: details.name, changes } },
      ...unblinding.map((event) => ({ actor, chain: id, event })),
    );
  },
});
