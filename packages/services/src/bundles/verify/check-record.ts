import { substanceOf } from "@priorwork/domain/records";
import { compareMembers, type ItemOf, itemsOf, pathOfFile, PATHS } from "@priorwork/report/bundle";
import { hashOf, pack } from "../../use-case/stored-json";
import { type Checked, checkEach, contentOf, countItems, type Evidence, pinnedFiles } from "./evidence";

/** A version copies its target and harmonizations, and each copy must be of one that was on record by then. */
function* checkPins(evidence: Evidence, item: ItemOf<"version">): Generator<string> {
  const { target, sources } = contentOf(evidence, item);
  const earlier = itemsOf(evidence.items, "target", "harmonization").filter(
    ({ event }) => event.targetId === item.event.targetId && event.sequence < item.event.sequence,
  );
  const isRecorded =
    target.id === item.event.targetId &&
    pack(target.definition).hash === itemsOf(earlier, "target").at(-1)?.hash &&
    hashOf(substanceOf(target.definition)) === target.substanceHash;
  if (!isRecorded) yield "Its target is not the one that the trail records.";

  for (const { id, name, standing, harmonization } of sources) {
    const { hash, ...content } = harmonization ?? { hash: undefined };
    const latest = itemsOf(earlier, "harmonization").findLast(({ event }) => event.sourceId === id);
    if (hash !== latest?.hash || (hash && pack(content).hash !== hash)) {
      yield `Its harmonization of “${name}” is not the one that the trail records.`;
    }
    if (
      standing.status === "usable" &&
      hashOf(standing.figures) !== hashOf(harmonization?.harmonizedFigures ?? {})
    ) {
      yield `It borrows other figures from “${name}” than the harmonization gives.`;
    }
  }
}

/** The bundle holds all that the trail records, as it was recorded, and nothing else. */
export async function checkRecord(evidence: Evidence): Promise<Checked> {
  const { events, items, members } = evidence;
  const last = events.at(-1);
  const files = last?.type === "bundle.exported" && last.files ? pinnedFiles(evidence) : [];
  const recorded = new Map(files.map((file) => [pathOfFile(file), file.hash]));
  const repeated = [];
  for (const { path, hash } of items) {
    if (recorded.has(path)) repeated.push({ member: path, message: "The trail records it twice." });
    recorded.set(path, hash);
  }
  const versions = itemsOf(items, "version").filter(({ path }) => members.has(path));
  const counts = [
    countItems(items, "version", "version"),
    countItems(items, "result", "result"),
    countItems(items, "harmonization", "harmonization"),
    countItems(items, "cut", "revision") + " of open data cuts",
    countItems(items, "document", "signed document"),
  ];
  return {
    summary: `${counts.join(", ")}, as the trail records them`,
    findings: [
      ...repeated,
      ...compareMembers(members, recorded, Object.values(PATHS), "the trail"),
      ...(await checkEach(versions, (item) => checkPins(evidence, item))),
    ],
  };
}
