import type { BaselineSummary } from "@priorwork/data/steps";
import { setBaselineInput, toBaseline } from "@priorwork/domain/records";
import { command, done, member, pack, type ProjectScope, unchanged, unpack } from "../use-case";

export async function readTypedBaseline({ tx, projectId }: ProjectScope) {
  const latest = await tx.baselineRevision.findFirst({
    where: { projectId },
    orderBy: { number: "desc" },
    include: { author: { select: { name: true } } },
  });
  if (!latest) return null;
  const { number: revision, hash, createdAt, author, content } = latest;
  return { revision, hash, createdAt, author: author.name, baseline: unpack<BaselineSummary[]>(content) };
}

/** The current trial's baseline figures over both arms, which a blinded team may know. */
export const setBaseline = command({
  input: setBaselineInput,
  allow: member("edit"),
  async run(scope, { projectId, baseline }) {
    const stored = pack(toBaseline(baseline));
    const latest = await readTypedBaseline(scope);
    if (latest?.hash === stored.hash) return unchanged(undefined);
    const number = (latest?.revision ?? 0) + 1;
    await scope.tx.baselineRevision.create({
      data: { projectId, number, ...stored, authorId: scope.actor.id },
    });
    return done(undefined, { type: "baseline.entered", revision: number, hash: stored.hash });
  },
});
