import { labelProject, outlineOf, type ProjectLabels, type TargetRecord } from "@priorwork/domain/labels";
import { substanceOf } from "@priorwork/domain/records";
import {
  cutsOf,
  differences,
  differencesInWords,
  eventsOf,
  itemsOf,
  jsonIn,
  labelsByMember,
  PATHS,
  type TrailEvent,
} from "@priorwork/report/bundle";
import { hashOf } from "../../use-case/stored-json";
import { type Checked, checkEach, contentOf, countItems, deriveAgain, type Evidence } from "./evidence";

/** As last revised, in order of rank. */
export function targetsIn(evidence: Evidence): TargetRecord[] {
  const { events, items } = evidence;
  const latest = new Map(itemsOf(items, "target").map((item) => [item.event.targetId, item]));
  const ranks = new Map(
    eventsOf(events, "target.created", "target.reranked").map((event) => [
      event.targetId,
      "to" in event ? event.to : event.rank,
    ]),
  );
  return Array.from(latest, ([id, item]) => {
    const definition = contentOf(evidence, item);
    const versions = itemsOf(items, "version")
      .filter(({ event }) => event.targetId === id)
      .map((version) => ({
        number: version.event.version,
        ...outlineOf(contentOf(evidence, version), hashOf),
      }));
    const substanceHash = hashOf(substanceOf(definition));
    return { id, name: definition.name, rank: ranks.get(id) ?? 0, substanceHash, versions };
  }).toSorted((a, b) => a.rank - b.rank);
}

export const labelsIn = (evidence: Evidence): ProjectLabels =>
  labelProject({ targets: targetsIn(evidence), cuts: cutsOf(evidence.events), events: evidence.events });

const showsOutcomes = (event: TrailEvent) =>
  event.type === "cut.released" ||
  (event.type === "signature.added" && event.hasSeenOutcomes) ||
  ((event.type === "cut.entered" || event.type === "cut.opened") && !event.sealed) ||
  (event.type === "version.run" && event.cut !== null);

/** Labels rest on the event that unblinds, so a trail that drops or delays it would improve them. */
function checkUnblinding(events: TrailEvent[]): string[] {
  const shown = events.findIndex(showsOutcomes);
  if (shown < 0) return [];
  const unblinded = events.findIndex(({ type }) => type === "project.unblinded");
  const isHidden =
    unblinded < 0 || events.slice(shown, unblinded).some(({ type }) => type === "version.locked");
  return isHidden ? [`The team had outcomes at event ${shown + 1}, and no unblinding is recorded then.`] : [];
}

/** `engine` is the exporter's. The labels that are shown are always the ones derived here. */
export async function checkLabels(evidence: Evidence, engine?: string): Promise<Checked> {
  const { events, items, members } = evidence;
  const derived = labelsByMember(labelsIn(evidence), items);
  const stated = jsonIn(members.get(PATHS.labels)?.bytes);
  return {
    summary: `those of ${countItems(items, "version", "version")} and ${countItems(items, "result", "result")}, derived again`,
    findings: [
      ...(await checkEach([{ path: PATHS.labels }], () =>
        deriveAgain(engine, async () => differencesInWords(differences(stated, derived), "the record gives")),
      )),
      ...checkUnblinding(events).map((message) => ({ member: PATHS.trail, message })),
    ],
  };
}
