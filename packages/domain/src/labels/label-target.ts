import { quotedNames } from "../wording/lists";
import { exposureAt, independenceOf, standingOfTarget, timingOf } from "./circumstances";
import { followsDeclaredTime, type History, type Lock } from "./history";
import type { AnalysisOutline, Label, Qualifier, TargetLabels, TargetRecord, VersionLabels } from "./types";
import { closingQuote, dayInWords, labelOf, qualified } from "./words";

type Version = TargetRecord["versions"][number];
type Setting = { target: TargetRecord; targets: TargetRecord[]; history: History };

const holds = (version: Version | undefined, { id, fingerprint }: AnalysisOutline) =>
  version?.analyses.some((own) => own.id === id && own.fingerprint === fingerprint) ?? false;

const labelEach = ({ analyses }: Version, label: (analysis: AnalysisOutline) => Label) =>
  Object.fromEntries(analyses.map((analysis) => [analysis.id, label(analysis)]));

const throughout = (version: Version, label: Label): VersionLabels => ({
  label,
  scenarioLabels: labelEach(version, () => label),
  omitted: [],
});

/** `locks` are all those before unblinding. The last is the plan's own, and it stands. */
function labelPlan(plan: Version, locks: Lock[], own: Lock, setting: Setting): VersionLabels {
  const { target, targets, history } = setting;
  const ofTarget = [...standingOfTarget(target, plan, targets, history)];
  const versionOf = (lock: Lock) => target.versions.find(({ number }) => number === lock.version);

  /** `vouching` picks, from the locks that held it unchanged until unblinding, those that speak for it. */
  function labelSince(
    isSame: (version: Version | undefined) => boolean,
    vouching: (locks: Lock[]) => Lock[],
  ) {
    const start = locks.findLastIndex((lock) => !isSame(versionOf(lock))) + 1;
    const [amendment = own] = locks.slice(start);
    const vouched = vouching(locks.slice(start).filter(({ endedAt }) => endedAt >= history.frozenAt));
    const standing = vouched.filter(({ endedAt }) => endedAt === Infinity);
    const [first = own] = standing;
    // A withdrawal after unblinding must not shed the dates and masking that were on record at that lock.
    const [since = own] = vouched;
    const locked = `in version ${first.version}, locked ${timingOf(first, history, since)}`;
    const qualifiers = [...independenceOf(standing), ...exposureAt(first, history, since), ...ofTarget];
    if (start === 0) return labelOf("prespecified", `Planned ${locked}.`, qualifiers);
    if (!amendment.reason) {
      return labelOf("postHoc", `Changed in version ${amendment.version} with no reason stated.`);
    }
    const why = `The reason given: ${closingQuote(amendment.reason)}`;
    return labelOf("amended", `Amended while the team was blind, ${locked}. ${why}`, qualifiers);
  }

  const isSamePlan = (version: Version | undefined) =>
    version?.analyses.length === plan.analyses.length &&
    version.design === plan.design &&
    plan.analyses.every((analysis) => holds(version, analysis));
  return {
    label: labelSince(isSamePlan, () => [own]),
    scenarioLabels: labelEach(plan, (analysis) =>
      labelSince(
        (version) => holds(version, analysis),
        (standing) => standing,
      ),
    ),
    omitted: [],
  };
}

/** A later version is post hoc, but an analysis that it takes unchanged from the plan is still the planned one. */
function labelSuccessor(
  version: Version,
  label: Label,
  plan: Version,
  planned: VersionLabels,
): VersionLabels {
  const omitted = plan.analyses
    .filter((analysis) => !holds(version, analysis))
    .map(({ id, name }) => ({ id, name }));
  const sentence = `This version changes or leaves out ${quotedNames(omitted)}, which version ${plan.number} planned.`;
  const departure: Qualifier[] = omitted.length > 0 ? [["partOfPlan", sentence]] : [];
  const scenarioLabels = labelEach(version, (analysis) => {
    const kept = planned.scenarioLabels[analysis.id];
    if (!kept || !holds(plan, analysis)) return label;
    const name = plan.analyses.find(({ id }) => id === analysis.id)?.name;
    const renamed = name === analysis.name ? "" : ` There it is named “${name}”.`;
    return qualified(
      { ...kept, reason: `Unchanged from the plan in force.${renamed} ${kept.reason}` },
      departure,
    );
  });
  return { label: qualified(label, departure), scenarioLabels, omitted };
}

function whyPostHoc(own: Lock[], history: History): string {
  const blind = own.findLast(({ place }) => place < history.frozenAt);
  const [later] = own.filter(({ place, endedAt }) => place > history.frozenAt && endedAt === Infinity);
  if (blind && history.declaredAt && followsDeclaredTime(blind, history)) {
    return `Locked ${timingOf(blind, history)}, but the team had seen outcomes by then: it declares ${dayInWords(history.declaredAt)}.`;
  }
  if (blind) return `Locked ${timingOf(blind, history)}, but an approval has been withdrawn.`;
  if (later)
    return `Not locked before the team saw outcomes. It was approved afterwards, ${timingOf(later, history)}.`;
  return "Not locked before the team saw outcomes.";
}

export function labelTarget(setting: Setting): TargetLabels {
  const { target, history } = setting;
  const locks = history.locks.filter(({ targetId }) => targetId === target.id);
  const blindLocks = locks.filter(({ place }) => place < history.frozenAt);
  // An earlier lock never takes the place of one that was withdrawn, or that a declared date has spoilt.
  const last = blindLocks.at(-1);
  const inForce = last && last.endedAt >= history.frozenAt ? last.version : null;
  const isSound = last?.endedAt === Infinity && !followsDeclaredTime(last, history);
  const plan = isSound ? target.versions.find(({ number }) => number === inForce) : undefined;
  const planned = plan && last && labelPlan(plan, blindLocks, last, setting);

  function labelVersion(version: Version): VersionLabels {
    if (planned && version === plan) return planned;
    const own = locks.filter((lock) => lock.version === version.number);
    const replaced = blindLocks.findLast((lock) => own.includes(lock));
    const next = replaced && blindLocks[blindLocks.indexOf(replaced) + 1];
    if (replaced && next && !followsDeclaredTime(replaced, history)) {
      const late = followsDeclaredTime(next, history) ? ", when the team had seen outcomes" : "";
      const reason = `Locked ${timingOf(replaced, history)}. Version ${next.version} replaced it on ${dayInWords(next.at)}${late}.`;
      const qualifiers = [...independenceOf([replaced]), ...exposureAt(replaced, history)];
      return throughout(version, labelOf("superseded", reason, qualifiers));
    }
    if (history.isBlind) {
      const reason = replaced ? "No longer locked: an approval has been withdrawn." : "Not locked.";
      return throughout(version, labelOf("draft", `${reason} The project is still blind.`));
    }
    const label = labelOf("postHoc", whyPostHoc(own, history), [
      ...independenceOf(own.slice(-1)),
      ...outsideClaims(target.id, version.number, history),
    ]);
    return plan && planned && version.number > plan.number
      ? labelSuccessor(version, label, plan, planned)
      : throughout(version, label);
  }

  return {
    inForce,
    versions: Object.fromEntries(target.versions.map((version) => [version.number, labelVersion(version)])),
  };
}

function* outsideClaims(targetId: string, number: number, history: History): Generator<Qualifier> {
  const claims = history
    .all("version.declaredPlanned")
    .filter((claim) => claim.targetId === targetId && claim.version === number);
  if (claims.length === 0) return;
  yield [
    "declaredPlanned",
    `The team declares that it was planned in the attached ${quotedNames(claims)}, which the server cannot vouch for.`,
  ];
}
