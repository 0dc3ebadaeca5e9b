import { changesBetween } from "@priorwork/domain/audit";
import { projectInput } from "@priorwork/domain/records";
import { command, done, signedIn } from "../use-case";

export const createProject = command({
  input: projectInput,
  allow: signedIn,
  async run({ tx, actor }, details) {
    const { id } = await tx.project.create({
      data: { ...details, memberships: { create: { userId: actor.id, role: "lead" } } },
    });
    const changes = changesBetween({}, details);
    return done(
      { id },
      { actor, chain: id, event: { type: "project.created", name: details.name, changes } },
    );
  },
});
