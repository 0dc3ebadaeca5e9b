import { type AuditEvent, detailsOf, typesOfKind } from "@priorwork/domain/audit";
import { differsFromPlan, postHocInWords } from "@priorwork/domain/compare";
import { currentArms } from "@priorwork/domain/plan";
import { inProject, measureOf } from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import type { readUnblinding } from "../cuts/blinding";
import { type Cut, measurementHashOf, readCuts } from "../cuts/read-cuts";
import { countTries } from "../cuts/tries";
import { readLabels } from "../review/read-labels";
import type { Target } from "../targets/read-targets";
import { kept, member, type ProjectScope, query, unpack } from "../use-case";
import { readProject } from "./get-project";
import { describePostHoc, listPostHoc, soundPlanOf } from "./read-post-hoc";

/** Of the latest versions, of those that change a verdict, and of the other decisions. */
const MOST_SHOWN = 8;

/** A version's own entry tells of its saving and its approval. */
const OTHER_DECISIONS = typesOfKind("decisions").filter(
  (type) => type !== "version.saved" && type !== "version.locked",
);

/** The arms whose figures a correction changed. */
function correctedFigures(event: AuditEvent, cuts: Cut[], targets: Target[]) {
  if (event.type !== "cut.corrected") return [];
  const revisions = cuts.find(({ id }) => id === event.cutId)?.revisions ?? [];
  const both = [event.revision - 1, event.revision].map((wanted) =>
    revisions.find(({ number }) => number === wanted),
  );
  return targets.flatMap(({ id, definition }) => {
    const [before, after] = both.map((revision) => revision?.outcomes[id]);
    const hash = measurementHashOf(definition);
    if ([before, after].some((entered) => entered && entered.measurementHash !== hash)) return [];
    return currentArms(definition.endpoint).flatMap((arm) => {
      const [from = null, to = null] = [before, after].map(
        (entered) => entered?.current[arm] && armInWords(entered.current[arm], measureOf(definition)),
      );
      const name = { control: "Control arm", treatment: "Treatment arm", effect: "Effect" }[arm];
      return from === to
        ? []
        : { name: targets.length > 1 ? `${name} (${definition.name})` : name, from, to };
    });
  });
}

type Unblinding = NonNullable<Awaited<ReturnType<typeof readUnblinding>>>;

/** The chain says what came after an unblinding, unless that was declared for an earlier time. */
async function eventsAfter({ tx, projectId: chain }: ProjectScope, { cause, at }: Unblinding) {
  if (cause === "declared") return { chain, createdAt: { gt: at } };
  const { sequence } = await tx.auditEvent.findFirstOrThrow({
    where: { chain, type: "project.unblinded" },
    orderBy: { sequence: "asc" },
  });
  return { chain, sequence: { gt: sequence } };
}

async function readDecisions(scope: ProjectScope, targets: Target[], cuts: Cut[], unblinding: Unblinding) {
  const labels = await readLabels(scope);
  const standings = [];
  const versions = [];
  let unshown = 0;
  for (const { id } of targets) {
    const all = await listPostHoc(scope, id, cuts, unblinding.at);
    const differing = all.filter(differsFromPlan);
    const shown = new Set([...all.slice(-MOST_SHOWN), ...differing.slice(-MOST_SHOWN)]);
    versions.push(...(await describePostHoc(scope, id, [...shown])));
    unshown += all.length - shown.size;
    const sentence = postHocInWords(all, soundPlanOf(labels, id) !== null);
    standings.push({ targetId: id, sentence, versions: all.length, differing: differing.length });
  }

  const where = { ...(await eventsAfter(scope, unblinding)), type: { in: OTHER_DECISIONS } };
  const rows = await scope.tx.auditEvent.findMany({ where, orderBy: { sequence: "desc" }, take: MOST_SHOWN });
  if (rows.length === MOST_SHOWN) unshown += (await scope.tx.auditEvent.count({ where })) - rows.length;
  const events = rows.toReversed().map(({ sequence, createdAt: at, sentence, content }) => {
    const { why, changes } = detailsOf(content);
    return {
      sequence,
      at,
      sentence,
      why,
      changes: [...changes, ...correctedFigures(unpack(content), cuts, targets)],
    };
  });
  const decisions = [...versions, ...events].toSorted((one, other) => one.at.getTime() - other.at.getTime());
  return { standings, decisions, unshown };
}

/** What was decided once the team could know the outcomes: by whom, why, and to what effect. `null` while it is blind. */
export const getAfterUnblinding = query({
  input: inProject,
  allow: member("read"),
  async run(scope) {
    const { unblinding, targets } = await readProject(scope);
    if (!unblinding) return null;
    // Without the sealed cuts, the answer is the same for every member.
    const cuts = (await readCuts(scope)).filter(({ sealed }) => !sealed);
    let tries = 0;
    for (const { id } of targets) tries += await countTries({ ...scope, role: "viewer" }, id);
    const decided = await kept(scope, "after unblinding", () =>
      readDecisions(scope, targets, cuts, unblinding),
    );
    return { ...decided, unblinding, tries };
  },
});
