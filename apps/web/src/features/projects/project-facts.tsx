import { MASKING_LABELS } from "@priorwork/domain/records";
import { Facts } from "@/ui/layout";
import { formatDay } from "@/ui/time";
import type { Project } from "../shell/load";

const dayOrNone = (day: string | null) => (day ? formatDay(day) : "Not set");

export function ProjectFacts({ project }: { project: Omit<Project, "targets"> }) {
  return (
    <Facts
      rows={[
        ["Masking", MASKING_LABELS[project.masking]],
        ["Registry number", project.registryNumber],
        ["First enrolment", dayOrNone(project.firstEnrolment)],
        ["Database lock", dayOrNone(project.databaseLock)],
      ]}
    />
  );
}
