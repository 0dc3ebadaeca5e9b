import type { Database } from "@priorwork/db";
import { nameDraftField } from "@priorwork/domain/audit";
import { getDraft, saveVersion, startThread } from "../src";
import { TARGET } from "../src/example/content";
import { appendInBulk, type Entry } from "./bulk-events";
import { storeRuns, type Team } from "./teams";

/** Of the versions, this share is post hoc and run on the final cut, so that the results report must list them. */
const POST_HOC = 0.04;
const VERSIONS_PER_THREAD = 4;

/**
 * Takes a team's project to this many versions, each with its run, and at least this many events. Versions and threads
 * go through their use cases. The draft edits between them are only events.
 */
export async function lengthen(
  db: Database,
  { cast: { analyst, reviewer }, example, at }: Team,
  size: { versions: number; events: number },
): Promise<void> {
  const { projectId: chain, targetId } = at;
  const edit = (step: number): Entry => ({
    chain,
    actor: { id: analyst.userId, name: "analyst" },
    event: {
      type: "draft.edited",
      targetId,
      target: TARGET.name,
      changes: [{ ...nameDraftField("whyBorrow", {}, []), from: `Draft ${step}`, to: `Draft ${step + 1}` }],
    },
  });
  const { fields } = await getDraft(analyst, at);
  const unblindAt = size.versions - Math.max(2, Math.round(size.versions * POST_HOC));
  let cutId: string | undefined;
  for (let number = 0; number < size.versions;) {
    if (!cutId && number >= unblindAt) cutId = await example.unblind();
    const edits = Array.from({ length: Math.ceil(size.events / (size.versions - 4)) }, (_, step) =>
      edit(step),
    );
    await appendInBulk(db, edits);
    ({ number } = await saveVersion(analyst, {
      ...at,
      fields: { ...fields, protocolVersion: `Protocol ${number}` },
      note: "Follows the next protocol",
      cutId,
    }));
    await storeRuns(db);
    if (number % VERSIONS_PER_THREAD === 0) {
      const body = `Does version ${number} follow the protocol, @lead?`;
      await startThread(reviewer, { ...at, subject: "field", subjectKey: "plan", body });
    }
  }
}
