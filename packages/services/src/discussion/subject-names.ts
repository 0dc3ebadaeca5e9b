import type { Thread } from "@priorwork/db";
import { FIELD_NAMES, isTopic, type Subject } from "@priorwork/domain/discussion";
import type { DraftFields, Scenario } from "@priorwork/domain/plan";
import { PRIMARY_ID, PRIMARY_NAME, readScenarios, scenarioField } from "@priorwork/domain/scenarios";
import { TEXT_LIMITS } from "@priorwork/domain/records";
import { readVersion } from "../analyses/read-versions";
import { planContextOf, readSources } from "../sources/read-sources";
import type { Target } from "../targets/read-targets";
import { found, type ProjectScope, type Scope, unpack } from "../use-case";

const typedName = (draft: DraftFields, key: string) =>
  draft[scenarioField(key, "name")]?.trim().slice(0, TEXT_LIMITS.name);

async function scenarioName(scope: ProjectScope, target: Target, key: string, version?: number) {
  if (key === PRIMARY_ID) return PRIMARY_NAME;
  const nameIn = (scenarios: Pick<Scenario, "id" | "name">[] = []) => scenarios.find(({ id }) => id === key);
  const pinned = nameIn((await readVersion(scope, target.id, version))?.plan.scenarios);
  if (pinned) return pinned.name;
  const { draft } = await scope.tx.analysis.findUniqueOrThrow({ where: { targetId: target.id } });
  const fields = unpack<DraftFields>(draft);
  const drafted = nameIn(readScenarios(fields, planContextOf(target, await readSources(scope, target))));
  if (drafted) return drafted.name.slice(0, TEXT_LIMITS.name) || "Unnamed scenario";
  // A scenario that has left the plan can still be discussed where it has threads.
  const where = { targetId: target.id, subject: "scenario" as const, subjectKey: key };
  return (await scope.tx.thread.findFirst({ where }))?.subjectName;
}

/** Refuses a subject that the target does not have. */
export async function findSubjectName(
  scope: ProjectScope,
  target: Target,
  { subject, subjectKey: key, version }: { subject: Subject; subjectKey: string; version?: number },
): Promise<string> {
  if (subject === "field") return found(isTopic(key) ? FIELD_NAMES[key] : null, subject);
  if (subject === "scenario") return found(await scenarioName(scope, target, key, version), subject);
  const source = await scope.tx.source.findUnique({ where: { id: key, projectId: scope.projectId } });
  return found(source, subject).name;
}

type About = Pick<Thread, "targetId" | "subject" | "subjectKey" | "subjectName">;

/** The threads under the names that their subjects have now, in two queries however many they are. */
export async function withCurrentNames<Row extends About>({ tx }: Scope, threads: Row[]): Promise<Row[]> {
  const on = (kind: Subject) => threads.filter(({ subject }) => subject === kind);
  const sources = await tx.source.findMany({
    where: { id: { in: on("source").map(({ subjectKey }) => subjectKey) } },
    select: { id: true, name: true },
  });
  const analyses = await tx.analysis.findMany({
    where: { targetId: { in: on("scenario").map(({ targetId }) => targetId) } },
    select: { targetId: true, draft: true },
  });
  const drafts = new Map(analyses.map(({ targetId, draft }) => [targetId, unpack<DraftFields>(draft)]));
  return threads.map((thread) => {
    const { subject, subjectKey, targetId } = thread;
    const current =
      subject === "scenario"
        ? typedName(drafts.get(targetId) ?? {}, subjectKey)
        : sources.find(({ id }) => id === subjectKey)?.name;
    return { ...thread, subjectName: current || thread.subjectName };
  });
}
