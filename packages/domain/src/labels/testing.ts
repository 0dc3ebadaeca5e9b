import type { Change } from "../audit";
import { labelProject } from "./label-project";
import { labelsOf } from "./results";
import {
  type Label,
  type ProjectLabels,
  type ProjectRecord,
  type QualifierKind,
  type RecordedEvent,
  STANDINGS,
} from "./types";

type Details = Record<string, string | null>;
type Untimed<Event> = Event extends unknown ? Omit<Event, "at" | "by"> : never;

/** Writes a record by hand. Every event happens at `now`, so only the order tells them apart until that is moved. */
export function story(details: Details = {}) {
  const record: ProjectRecord = { targets: [], cuts: [], events: [] };
  let now = "2030-03-01T12:00:00.000Z";
  const add = (event: Untimed<RecordedEvent>) => void record.events.push({ ...event, at: now, by: "Lead" });
  const changesOf = (to: Details): Change[] =>
    Object.entries(to).map(([field, value]) => ({ field, from: null, to: value }));
  const about = (version: number, targetId: string) => ({ targetId, target: targetId, version });

  function target(id = "A") {
    const known = record.targets.find((candidate) => candidate.id === id);
    const own = known ?? {
      id,
      name: id,
      rank: record.targets.length + 1,
      substanceHash: "defined",
      versions: [],
    };
    if (!known) record.targets.push(own);
    return own;
  }

  add({ type: "project.created", name: "Trial", changes: changesOf({ masking: "doubleBlind", ...details }) });
  return {
    record,
    target,
    add,
    on: (day: string) => void (now = `${day}T12:00:00.000Z`),
    change: (to: Details) => add({ type: "project.changed", changes: changesOf(to) }),
    /** `analyses` are fingerprints by id. */
    save(analyses: Record<string, string>, targetId = "A") {
      const { versions, rank, substanceHash } = target(targetId);
      const outline = Object.entries(analyses).map(([id, fingerprint]) => ({ id, name: id, fingerprint }));
      return versions.push({ number: versions.length + 1, rank, substanceHash, analyses: outline });
    },
    lock(version: number, { targetId = "A", independent = true, reason = "New evidence" } = {}) {
      const approval = { hash: "", approvers: ["Reviewer"], amends: version > 1 ? version - 1 : null };
      add({ type: "version.locked", ...about(version, targetId), ...approval, independent, reason });
    },
    withdraw: (version: number, targetId = "A") =>
      add({ type: "version.unlocked", ...about(version, targetId), reason: "A mistake" }),
    claim: (version: number, targetId = "A") =>
      add({
        type: "version.declaredPlanned",
        ...about(version, targetId),
        documentId: "",
        name: "SAP",
        hash: "",
        reason: "",
      }),
    unblind: () => add({ type: "project.unblinded", cause: "release" }),
    declare: (day: string) =>
      add({ type: "project.unblinded", cause: "declared", seenAt: `${day}T00:00:00.000Z` }),
    enter(id: string, sealed = false) {
      record.cuts.push({ id, kind: id === "final" ? "final" : "interim" });
      add({ type: "cut.entered", cutId: id, cut: id, sealed, hash: "" });
    },
    correct: (id: string, revision: number) =>
      add({ type: "cut.corrected", cutId: id, cut: id, revision, hash: "", reason: "lateData", note: "" }),
    release: (id: string) => add({ type: "cut.released", cutId: id, cut: id }),
    labels: (version: number, cut?: { id: string; revision: number }, targetId = "A") =>
      labelsOf(labelProject(record), targetId, version, cut),
  };
}

/** Every label of a project, by a key that it keeps over time. */
function everyLabel(project: ProjectLabels): Map<string, Label> {
  const cuts = Object.entries(project.cuts).flatMap(([id, revisions]) =>
    Object.keys(revisions).map((revision) => ({ id, revision: Number(revision) })),
  );
  const labels = new Map<string, Label>();
  for (const [targetId, { versions }] of Object.entries(project.targets)) {
    for (const number of Object.keys(versions)) {
      for (const cut of [null, ...cuts]) {
        const { label, scenarioLabels } = labelsOf(project, targetId, Number(number), cut);
        const key = `${targetId} ${number} on ${JSON.stringify(cut)}`;
        labels.set(key, label);
        for (const [id, own] of Object.entries(scenarioLabels)) labels.set(`${key}, ${id}`, own);
      }
    }
  }
  return labels;
}

const LASTING: QualifierKind[] = [
  "notIndependent",
  "openLabel",
  "sealedLook",
  "sharedRank",
  "corrected",
  "interim",
];

/** The ways in which an unblinded project's labels have become more favourable. There must be none. */
export function improvements(before: ProjectLabels, after: ProjectLabels): string[] {
  if (before.isBlind) return [];
  const found = after.isBlind ? ["blind again"] : [];
  const now = everyLabel(after);
  const rank = ({ kind }: Label) => STANDINGS.findIndex((standing) => standing === kind);
  for (const [key, was] of everyLabel(before)) {
    const is = now.get(key);
    if (!is || rank(is) < rank(was)) found.push(`${key}: ${was.kind} became ${is?.kind}`);
    if (is?.kind !== was.kind || is.kind === "postHoc") continue;
    const lost = was.qualifiers.filter((name) => LASTING.includes(name) && !is.qualifiers.includes(name));
    if (lost.length > 0) found.push(`${key} lost ${lost.join()}`);
  }
  for (const [id, { inForce, versions }] of Object.entries(after.targets)) {
    const was = before.targets[id];
    if (inForce !== (was?.inForce ?? null)) found.push(`${id} has another plan in force`);
    for (const [number, { label }] of Object.entries(versions)) {
      if (!was?.versions[Number(number)] && label.kind !== "postHoc")
        found.push(`${id} ${number} is new, and ${label.kind}`);
    }
  }
  return found;
}
