import { registryKey } from "@priorwork/domain/harmonization";
import { LABEL_NAMES, labelsOf } from "@priorwork/domain/labels";
import { sourceField, tickedSources } from "@priorwork/domain/plan";
import { inTarget, inVersion, measureOf } from "@priorwork/domain/records";
import { carrySettings, type Origin } from "@priorwork/domain/starts";
import { readPeopleWithAccess, readUnblinding } from "../cuts/blinding";
import { readLabels } from "../review/read-labels";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import { command, conflict, done, found, member, type ProjectScope } from "../use-case";
import { readVersion, type Version } from "./read-versions";

/** The default method and ticks follow the evidence, so they are written out as they were. */
function originOf({ target, sources, plan, fields }: Version): Origin {
  const context = planContextOf(target, sources);
  const ticked = new Set(tickedSources(fields, context).map(({ id }) => id));
  const ticks = context.sources.map(({ id }) => [sourceField(id), ticked.has(id) ? "yes" : "no"]);
  return {
    targetId: target.id,
    measure: context.measure,
    sources: sources.filter(({ id, standing }) => standing.status === "usable" || sourceField(id) in fields),
    fields: { ...fields, ...Object.fromEntries(ticks), method: plan.model.borrowing.method },
  };
}

/** A choice made in the light of a trial's outcomes must not pass as blind in a second project for that trial. */
async function demandAnotherTrial(here: ProjectScope, there: ProjectScope): Promise<void> {
  if (here.projectId === there.projectId || (await readUnblinding(here))) return;
  const hasSeenSealed = (await readPeopleWithAccess(there)).some(({ id }) => id === here.actor.id);
  if (!hasSeenSealed && !(await readUnblinding(there))) return;
  const projects = await here.tx.project.findMany({
    where: { id: { in: [here.projectId, there.projectId] } },
  });
  const keys = new Set(projects.map(({ registryNumber }) => registryKey(registryNumber)));
  if (keys.size === 2 && !keys.has("")) return;
  throw conflict(
    "That project's outcomes are open to you, and this one is blind. Its settings can be taken only once both " +
      "projects have registry numbers that show them to be different trials.",
  );
}

/** Answers with a version's settings as fields for this target's draft, and records where they came from. */
export const takeSettings = command({
  input: inTarget.extend({ from: inVersion }),
  allow: member("edit"),
  async run(scope, { targetId, from }) {
    const target = await findTarget(scope, targetId);
    const there = await member("read").admit(scope, from);
    const version = found(await readVersion(there, from.targetId, from.number), "version");
    const [origin, measure] = [originOf(version), measureOf(target.definition)];
    if (origin.measure.endpoint !== measure.endpoint)
      throw conflict("That version is for another kind of endpoint, so its settings mean nothing here.");
    await demandAnotherTrial(scope, there);

    const sources = (await readSources(scope, target)).filter(({ standing }) => standing.status === "usable");
    const { label } = labelsOf(await readLabels(there), from.targetId, from.number);
    return done(carrySettings(origin, { targetId, measure, sources }), {
      type: "draft.settingsTaken",
      targetId,
      target: target.definition.name,
      // This project's members need not be that one's, so another project's target goes unnamed.
      fromTarget: from.projectId === scope.projectId ? version.target.definition.name : null,
      fromVersion: version.number,
      fromHash: version.hash,
      fromLabel: LABEL_NAMES[label.kind],
    });
  },
});
