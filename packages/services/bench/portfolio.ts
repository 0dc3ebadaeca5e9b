import { randomUUID } from "node:crypto";
import type { Database } from "@priorwork/db";
import type { AuditEvent } from "@priorwork/domain/audit";
import type { VersionContent } from "../src/analyses/version-content";
import { pack, unpack } from "../src/use-case";
import { appendInBulk } from "./bulk-events";
import type { Team } from "./teams";

/** One project in this many waits for the head's signature, and has a thread that waits for their answer. */
const WAITING = 10;

/**
 * Further projects, written in bulk after a team's: each has a target, a version under review, an open thread and a
 * chain. `headId` is a reviewer in all of them, with a notification from each.
 */
export async function addPortfolio(db: Database, { cast, at }: Team, headId: string, count: number) {
  const [authorId, reviewerId] = [cast.lead.userId, cast.reviewer.userId];
  const first = { where: { targetId: at.targetId, number: 1 }, omit: { id: true } } as const;
  const revision = await db.targetRevision.findFirstOrThrow(first);
  const version = await db.version.findFirstOrThrow(first);
  const pinned = unpack<VersionContent>(version.content);
  const projects = Array.from({ length: count }, (_, index) => ({
    projectId: randomUUID(),
    targetId: randomUUID(),
    /** Of its version, request and thread. */
    id: randomUUID(),
    name: `Synthetic trial ${index + 1}`,
    askedId: index % WAITING === 0 ? headId : reviewerId,
  }));
  const each = <Row>(rows: (project: (typeof projects)[number]) => Row | Row[]) => ({
    data: projects.flatMap(rows),
  });

  const details = { description: "", registryNumber: "", masking: "doubleBlind" } as const;
  await db.project.createMany(each(({ projectId, name }) => ({ id: projectId, name, ...details })));
  await db.membership.createMany(
    each(({ projectId }) => [
      { projectId, userId: authorId, role: "lead" as const },
      ...[headId, reviewerId].map((userId) => ({ projectId, userId, role: "reviewer" as const })),
    ]),
  );
  await db.target.createMany(each(({ projectId, targetId }) => ({ id: targetId, projectId, rank: 1 })));
  await db.targetRevision.createMany(each(({ targetId }) => ({ ...revision, targetId })));
  await db.analysis.createMany(each(({ targetId }) => ({ targetId, draft: version.draft })));
  await db.version.createMany(
    each(({ id, targetId }) => ({
      ...version,
      id,
      targetId,
      ...pack({ ...pinned, target: { ...pinned.target, id: targetId } }),
    })),
  );
  await db.reviewRequest.createMany(
    each(({ id }) => ({ id, versionId: id, alone: false, reason: "", authorId })),
  );
  await db.approver.createMany(each(({ id, askedId }) => ({ requestId: id, userId: askedId })));
  const subject = { subject: "field", subjectKey: "plan", subjectName: "The plan" } as const;
  await db.thread.createMany(
    each(({ id, projectId, targetId }) => ({ id, projectId, targetId, ...subject })),
  );
  await db.comment.createMany(
    each(({ id, askedId }) => ({
      threadId: id,
      onDraft: true,
      body: "Ready?",
      mentions: [askedId],
      authorId,
    })),
  );
  await db.notification.createMany(
    each(({ id, projectId }) => ({
      userId: headId,
      projectId,
      actorName: "lead",
      content: pack({ kind: "threadStarted", threadId: id }).content,
    })),
  );
  await appendInBulk(
    db,
    projects.map(({ projectId: chain, name }) => {
      const event: AuditEvent = { type: "project.created", name, changes: [] };
      return { chain, event, actor: { id: authorId, name: "lead" } };
    }),
  );
}
