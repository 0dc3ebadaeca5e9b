// The audit trail alone says what a bundle holds, and where. The exporter and the verifier both ask it here.
import type { UsedFile } from "@priorwork/domain/harmonization";
import type { RecordedEvent } from "@priorwork/domain/labels";
import { CUT_KIND_LABELS, type CutKind } from "@priorwork/domain/records";

export type TrailEvent = RecordedEvent & { sequence: number; actorId: string | null };
export type EventOf<Type extends TrailEvent["type"]> = Extract<TrailEvent, { type: Type }>;

export const eventsOf = <Type extends TrailEvent["type"]>(events: TrailEvent[], ...types: Type[]) =>
  events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));

/** A member, with the event that records its hash. `title` reads as it follows a verb. */
export type Item = { path: string; hash: string; title: string } & (
  | { kind: "target"; event: EventOf<"target.created" | "target.changed"> }
  | { kind: "harmonization"; event: EventOf<"source.harmonized"> }
  | { kind: "version"; event: EventOf<"version.saved"> }
  | { kind: "result"; event: EventOf<"version.run"> }
  | { kind: "cut"; event: EventOf<"cut.entered" | "cut.corrected">; revision: number }
  | { kind: "baseline"; event: EventOf<"baseline.entered"> }
  | { kind: "outsidePlan"; event: EventOf<"version.declaredPlanned"> }
  | { kind: "document"; event: EventOf<"signature.added"> }
  | { kind: "signedCopy"; event: EventOf<"document.stored"> }
  | { kind: "draftPlan"; event: EventOf<"bundle.exported"> }
);
export type ItemOf<Kind extends Item["kind"]> = Extract<Item, { kind: Kind }>;

export const itemsOf = <Kind extends Item["kind"]>(items: Item[], ...kinds: Kind[]) =>
  items.filter((item): item is ItemOf<Kind> => kinds.some((kind) => kind === item.kind));

/** Plain ASCII, which every system unpacks and zips again under the same name. */
export const slugOf = (name: string): string =>
  (
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  )
    .join("-")
    .slice(0, 48)
    .replace(/-$/, "");

const extensionOf = (name: string) => /(\.[a-z\d]{1,8}){1,2}$/.exec(name.toLowerCase())?.[0] ?? "";

export const pathOfFile = ({ id, name }: Pick<UsedFile, "id" | "name">): string =>
  `files/${id}${extensionOf(name)}`;

/** Numbers things as they first appear, and keeps the name that each had then. */
function namer() {
  const names = new Map<string, string>();
  return (id: string, name = "") => {
    const known = names.get(id) ?? [names.size + 1, slugOf(name)].filter(Boolean).join("-");
    names.set(id, known);
    return known;
  };
}

export function cutsOf(events: TrailEvent[]) {
  const released = new Set(eventsOf(events, "cut.released").map(({ cutId }) => cutId));
  const arrivals = new Map(
    eventsOf(events, "cut.opened", "cut.entered").map((event) => [event.cutId, event]),
  );
  return Array.from(arrivals, ([id, { cut: name, sealed }]) => {
    // The server names a cut after its kind.
    const kind: CutKind = name === CUT_KIND_LABELS.final ? "final" : "interim";
    return { id, name, kind, sealed: sealed && !released.has(id) };
  });
}

const versionOf = (event: { version: number; target: string }) =>
  `version ${event.version} of “${event.target}”`;

/** In the trail's order. A sealed cut has no item, and the trail has no result on one. */
export function contentsOf(events: TrailEvent[]): Item[] {
  const [targetName, sourceName, documentName, signatureName, outsideName] = [
    namer(),
    namer(),
    namer(),
    namer(),
    namer(),
  ];
  const openCuts = new Set(cutsOf(events).flatMap(({ id, sealed }) => (sealed ? [] : id)));
  const subjects = new Map<string, string>();
  const folderOf = (event: { targetId: string; target: string }) =>
    `targets/${targetName(event.targetId, event.target)}`;

  function itemsAt(event: TrailEvent): Item | Item[] {
    const at = (path: string, title: string) => ({
      path,
      title,
      hash: ("hash" in event && event.hash) || "",
    });
    switch (event.type) {
      case "target.created":
      case "target.changed": {
        const revision = "revision" in event ? event.revision : 1;
        const title = `revision ${revision} of the target “${event.target}”`;
        return { kind: "target", event, ...at(`${folderOf(event)}/target-${revision}.json`, title) };
      }
      case "source.harmonized": {
        const path = `${folderOf(event)}/sources/${sourceName(event.sourceId, event.source)}/harmonization-${event.revision}.json`;
        const title = `harmonization ${event.revision} of “${event.source}” for “${event.target}”`;
        return { kind: "harmonization", event, ...at(path, title) };
      }
      case "version.saved": {
        const path = `${folderOf(event)}/version-${event.version}/version.json`;
        return { kind: "version", event, ...at(path, versionOf(event)) };
      }
      case "version.run": {
        const { cut } = event;
        const path = `${folderOf(event)}/version-${event.version}/result-${cut ? `${slugOf(cut.name)}-revision-${cut.revision}` : "prior"}.json`;
        const data = cut ? `revision ${cut.revision} of “${cut.name}”` : "its prior alone";
        return { kind: "result", event, ...at(path, `the result of ${versionOf(event)} on ${data}`) };
      }
      case "version.declaredPlanned": {
        const path = `${folderOf(event)}/version-${event.version}/outside-plan-${outsideName(event.documentId)}${extensionOf(event.name)}`;
        const title = `“${event.name}”, in which the team declares that ${versionOf(event)} was planned`;
        return { kind: "outsidePlan", event, ...at(path, title) };
      }
      case "cut.entered":
      case "cut.corrected": {
        const revision = "revision" in event ? event.revision : 1;
        const path = `cuts/${slugOf(event.cut)}/revision-${revision}.json`;
        const title = `revision ${revision} of the data cut “${event.cut}”`;
        return openCuts.has(event.cutId) ? { kind: "cut", event, revision, ...at(path, title) } : [];
      }
      case "baseline.entered": {
        const title = `revision ${event.revision} of the current trial's baseline figures`;
        return { kind: "baseline", event, ...at(`baseline/revision-${event.revision}.json`, title) };
      }
      case "signature.added": {
        const { documentId, subject } = event;
        if (!documentId || subjects.has(documentId)) return [];
        subjects.set(documentId, subject);
        const path = `documents/${documentName(documentId, subject.replace(/^the | of “.*/gs, ""))}/content.json`;
        return { kind: "document", event, ...at(path, `the signed content of ${subject}`) };
      }
      case "document.stored": {
        const { documentId, signatureId, format } = event;
        const path = `documents/${documentName(documentId)}/copy-${signatureName(signatureId)}.${slugOf(format)}`;
        return { kind: "signedCopy", event, ...at(path, subjects.get(documentId) ?? "a signed document") };
      }
      case "bundle.exported":
        return (event === events.at(-1) ? event.drafts : []).map((draft) => ({
          kind: "draftPlan",
          event,
          hash: draft.hash,
          path: `documents/draft-plan-${targetName(draft.targetId)}.pdf`,
          title: `an unsigned draft of the analysis plan of ${versionOf(draft)}`,
        }));
      default:
        return [];
    }
  }
  return events.flatMap(itemsAt);
}

/** The project's details as the trail leaves them. */
export function projectOf(events: TrailEvent[]) {
  const changes = eventsOf(events, "project.created", "project.changed").flatMap((event) => event.changes);
  const latest = (name: string) => changes.findLast(({ field }) => field === name)?.to ?? "";
  return { name: latest("name"), registryNumber: latest("registryNumber") };
}
