import type { AuditEvent } from "@priorwork/domain/audit";
import { inProject } from "@priorwork/domain/records";
import { readEvents } from "../audit/list-events";
import { member, query } from "../use-case";
import { readProject } from "./get-project";
import { readProgress } from "./read-progress";

const MILESTONES: AuditEvent["type"][] = [
  "project.created",
  "version.saved",
  "cut.entered",
  "cut.corrected",
  "cut.released",
  "project.unblinded",
];
const LONGEST_TIMELINE = 100;

export const getOverview = query({
  input: inProject,
  allow: member("read"),
  async run(scope, { projectId }) {
    const { targets, ...project } = await readProject(scope);
    return {
      project,
      ...(await readProgress(scope, targets)),
      timeline: await readEvents(scope.tx, { chain: projectId, type: { in: MILESTONES } }, LONGEST_TIMELINE),
    };
  },
});
