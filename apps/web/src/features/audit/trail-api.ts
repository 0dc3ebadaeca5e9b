import type { TrailFilter } from "@priorwork/domain/audit";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";

export type TrailEvent = RouterOutputs["audit"]["list"]["events"][number];
export type Verification = RouterOutputs["audit"]["verify"];

type Page = TrailFilter & { cursor?: number; limit: number };

/** A project's trail, or without a project that of accounts. */
export const trailApi = (projectId?: string) => ({
  list: (page: Page) =>
    projectId ? api.audit.list.query({ projectId, ...page }) : api.accountAudit.list.query(page),
  verify: (how: { kept?: string; latest?: boolean }) =>
    projectId ? api.audit.verify.query({ projectId, ...how }) : api.accountAudit.verify.query(how),
  checkpoints: () =>
    projectId ? api.audit.checkpoints.query({ projectId }) : api.accountAudit.checkpoints.query({}),
  sign: () => (projectId ? api.audit.sign.mutate({ projectId }) : api.accountAudit.sign.mutate({})),
});
export type TrailApi = ReturnType<typeof trailApi>;
