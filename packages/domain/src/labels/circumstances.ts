import { inList, quotedNames } from "../wording/lists";
import type { History, Lock } from "./history";
import type { Qualifier, TargetRecord, VersionOutline } from "./types";
import { dayInWords } from "./words";

const dayOf = ({ at }: Lock) => at.slice(0, "YYYY-MM-DD".length);

/** What a detail of the project said at the lock, and all that it has said since. */
function statedSince(lock: Lock, history: History, field: string) {
  const stated = history
    .all("project.created", "project.changed")
    .flatMap(({ changes, place }) =>
      changes.flatMap((change) => (change.field === field ? { value: change.to, place } : [])),
    );
  const current = stated.findLastIndex(({ place }) => place < lock.place);
  return stated.slice(Math.max(current, 0));
}

/** The least favourable day on record, so that editing the project cannot improve a label. */
function earliestDay(lock: Lock, since: Lock, history: History, field: string): string | undefined {
  return statedSince(since, history, field)
    .flatMap(({ value, place }) => (value && (place < history.frozenAt || value <= dayOf(lock)) ? value : []))
    .toSorted()[0];
}

/** As in "on 2 May 2027, before first enrolment (1 June 2027)". The project's details count from the lock `since`. */
export function timingOf(lock: Lock, history: History, since = lock): string {
  const milestones = [
    ["first enrolment", earliestDay(lock, since, history, "firstEnrolment")],
    ["database lock", earliestDay(lock, since, history, "databaseLock")],
  ];
  const known = milestones.flatMap(([name, day]) => {
    if (!day) return [];
    if (day === dayOf(lock)) return `on the day of ${name}`;
    return `${dayOf(lock) < day ? "before" : "after"} ${name} (${dayInWords(day)})`;
  });
  const unknown = milestones.flatMap(([name, day]) => (day ? [] : (name ?? [])));
  const lacking = unknown.length > 0 ? [`with no date on record for ${unknown.join(" or ")}`] : [];
  return [`on ${dayInWords(lock.at)}`, ...(known.length > 0 ? [inList(known)] : []), ...lacking].join(", ");
}

/** What could have been known at a lock, though the project was blind. */
export function* exposureAt(lock: Lock, history: History, since = lock): Generator<Qualifier> {
  if (statedSince(since, history, "masking").some(({ value }) => value === "openLabel")) {
    const opened = earliestDay(lock, since, history, "firstEnrolment");
    if (!opened) yield ["openLabel", "The trial is open-label, and accrual may have begun by then."];
    else if (opened <= dayOf(lock)) yield ["openLabel", "It was locked after open-label accrual began."];
  }
  const isEarlier = ({ place }: { place: number }) => place < lock.place;
  if (history.all("run.requested").some((run) => run.cut?.sealed && isEarlier(run))) {
    yield ["sealedLook", "It was locked after a custodian's look at sealed outcomes."];
  } else if (history.all("cut.opened", "cut.entered").some((cut) => cut.sealed && isEarlier(cut))) {
    yield ["sealedData", "A custodian already held sealed outcomes."];
  }
}

export function* independenceOf(locks: Lock[]): Generator<Qualifier> {
  if (locks.length > 0 && !locks.some(({ independent }) => independent)) {
    yield ["notIndependent", "It was not independently reviewed."];
  }
}

/** Keeps a plan from passing for that of another question, or for the only one of its rank. */
export function* standingOfTarget(
  target: TargetRecord,
  plan: VersionOutline,
  targets: TargetRecord[],
  { locks, frozenAt }: History,
): Generator<Qualifier> {
  const changes = [
    ...(plan.substanceHash === target.substanceHash ? [] : ["redefined"]),
    ...(plan.rank === target.rank ? [] : [`moved from rank ${plan.rank} to rank ${target.rank}`]),
  ];
  if (changes.length > 0) {
    yield ["targetChanged", `The target has since been ${inList(changes)}, which this plan does not cover.`];
  }
  const rivals = targets.filter(
    ({ id, versions }) =>
      id !== target.id &&
      locks.some(
        ({ targetId, version, place }) =>
          targetId === id &&
          place < frozenAt &&
          versions.some(({ number, rank }) => number === version && rank === plan.rank),
      ),
  );
  if (rivals.length > 0) {
    yield ["sharedRank", `A plan for ${quotedNames(rivals)} was also locked at rank ${plan.rank}.`];
  }
}
