import {
  cutsOf,
  type ItemOf,
  itemsOf,
  labelsOfItem,
  projectOf,
  signaturesOf,
} from "@priorwork/report/bundle";
import { labelsIn, targetsIn } from "./check-labels";
import { contentOf, type Evidence } from "./evidence";

/** Whether the rule is met, with and without borrowing. A result that was not reproduced may hold anything. */
function verdictsIn(evidence: Evidence, item: ItemOf<"result">) {
  const { result } = contentOf(evidence, item);
  const [met, metAlone] = [result, result?.noBorrowing].map((inference) =>
    inference?.decision ? Boolean(inference.decision.met) : null,
  );
  return { met: met ?? null, metAlone: metAlone ?? null };
}

/** What an intact bundle holds, for people to read. Its labels are the ones derived here. */
export function outlineRecord(evidence: Evidence) {
  const { events, items, members } = evidence;
  const labels = labelsIn(evidence);
  const about = (item: ItemOf<"version" | "result">) => ({
    member: item.path,
    hash: item.hash,
    at: item.event.at,
    labels: labelsOfItem(labels, item),
  });
  const resultsOf = ({ event: { targetId, version } }: ItemOf<"version">) =>
    itemsOf(items, "result")
      .filter(({ event }) => event.targetId === targetId && event.version === version)
      .map((item) => ({ ...about(item), cut: item.event.cut, ...verdictsIn(evidence, item) }));
  const versionsOf = (id: string) =>
    itemsOf(items, "version")
      .filter(({ event }) => event.targetId === id)
      .map((item) => {
        const { version: number, note, by } = item.event;
        return { ...about(item), number, note, by, results: resultsOf(item) };
      });
  const { at = "", by = null } = events.at(-1) ?? {};
  return {
    project: projectOf(events),
    exported: { at, by },
    isBlind: labels.isBlind,
    hasOutcomes: itemsOf(items, "cut").length > 0,
    hasFiles: [...members.keys()].some((path) => path.startsWith("files/")),
    sealedCuts: cutsOf(events).flatMap(({ name, sealed }) => (sealed ? name : [])),
    targets: targetsIn(evidence).map(({ id, name, rank }) => ({
      name,
      rank,
      inForce: labels.targets[id]?.inForce ?? null,
      versions: versionsOf(id),
    })),
    signatures: signaturesOf(events, items),
    documents: itemsOf(items, "signedCopy", "draftPlan", "outsidePlan").map(({ path, title, event }) => ({
      member: path,
      title,
      at: event.at,
    })),
  };
}

export type RecordOutline = ReturnType<typeof outlineRecord>;
