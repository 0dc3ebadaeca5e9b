import { z } from "zod";
import { accountEvents } from "./accounts";
import { analysisEvents } from "./analyses";
import { exportEvents, importEvents } from "./bundles";
import { cutEvents } from "./cuts";
import { discussionEvents } from "./discussion";
import { documentEvents } from "./documents";
import { draftEvents } from "./drafts";
import { evidenceEvents } from "./evidence";
import { projectEvents } from "./projects";
import { recordEvents } from "./record";
import { reviewEvents } from "./review";

export const AREAS = {
  projects: {
    label: "Project, members and targets",
    events: [...projectEvents, ...recordEvents, ...exportEvents],
  },
  accounts: { label: "Accounts and invitations", events: [...accountEvents, ...importEvents] },
  evidence: { label: "Evidence and files", events: evidenceEvents },
  cuts: { label: "Outcomes", events: cutEvents },
  drafts: { label: "Drafts", events: draftEvents },
  analyses: { label: "Versions and runs", events: analysisEvents },
  review: { label: "Review and signatures", events: reviewEvents },
  documents: { label: "Plans and reports", events: documentEvents },
  discussion: { label: "Discussion", events: discussionEvents },
};

type Defined = (typeof AREAS)[keyof typeof AREAS]["events"][number];

/** Every event there is. The hashes of cuts and runs are of salted content, so they reveal no outcome. */
export const EVENTS = Object.values(AREAS).flatMap<Defined>(({ events }) => events);

export type AuditEvent = z.output<Defined["schema"]>;

const byType = new Map<string, Defined>(EVENTS.map((kind) => [kind.type, kind]));

function kindOf({ type }: { type: string }) {
  const kind = byType.get(type);
  if (!kind) throw new Error(`There is no audit event of the type ${type}.`);
  return kind;
}

const typed = z.object({ type: z.string() });

export const parseEvent = (stored: unknown): AuditEvent => kindOf(typed.parse(stored)).schema.parse(stored);

/** One sentence: who did what. */
export function describeEvent(event: AuditEvent, actorName: string | null): string {
  const { automatic, deed } = kindOf(event);
  return `${actorName ?? (automatic ? "The server" : "Someone")} ${deed(event)}.`;
}
