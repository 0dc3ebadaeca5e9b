import { CORRECTION_REASON_LABELS } from "../records";
import { inList } from "../wording/lists";
import type { History } from "./history";
import type { CutCaveats, Label, ProjectLabels, ProjectRecord, Qualifier, VersionLabels } from "./types";
import { dayInWords, labelOf, qualified } from "./words";

/** What each revision of each cut means for the results on it. */
export function caveatsOfCuts(cuts: ProjectRecord["cuts"], history: History): ProjectLabels["cuts"] {
  const arrivals = history.all("cut.opened", "cut.entered");
  const shownAt = (id: string | undefined) =>
    [...arrivals.filter(({ sealed }) => !sealed), ...history.all("cut.released")].reduce(
      (first, { cutId, place }) => (cutId === id ? Math.min(first, place) : first),
      Infinity,
    );
  const finalShownAt = shownAt(cuts.find(({ kind }) => kind === "final")?.id);

  function revisionsOf({ id, kind }: (typeof cuts)[number]): Record<number, CutCaveats> {
    const entry = history.all("cut.entered").filter(({ cutId }) => cutId === id);
    const corrections = history.all("cut.corrected").filter(({ cutId }) => cutId === id);
    const caveatsAt = (place: number): CutCaveats => {
      const qualifiers: Qualifier[] = kind === "interim" ? [["interim", "The outcomes are interim."]] : [];
      const informed = corrections.filter((made) => made.place > shownAt(id) && made.place <= place);
      const last = informed.at(-1);
      if (last) {
        const reasons = new Set(informed.map(({ reason }) => CORRECTION_REASON_LABELS[reason].toLowerCase()));
        const when = `${informed.length > 1 ? `${informed.length} times, last ` : ""}on ${dayInWords(last.at)}`;
        qualifiers.push([
          "corrected",
          `The cut was corrected ${when}, after the team had seen it: ${inList([...reasons])}.`,
        ]);
      }
      // Otherwise other outcomes could stand in for the final ones, with no correction on record.
      const isLate = kind === "interim" && entry.some((entered) => entered.place > finalShownAt);
      const postHoc = isLate ? "This further cut was entered after the team had seen the final one." : null;
      return { qualifiers, postHoc };
    };
    return Object.fromEntries([
      ...entry.map(({ place }) => [1, caveatsAt(place)] as const),
      ...corrections.map(({ revision, place }) => [revision, caveatsAt(place)] as const),
    ]);
  }
  return Object.fromEntries(cuts.map((cut) => [cut.id, revisionsOf(cut)]));
}

/** The labels of a version, or of its result on one revision of a cut. */
export function labelsOf(
  project: ProjectLabels,
  targetId: string,
  number: number,
  cut?: { id: string; revision: number } | null,
): VersionLabels {
  const labels = project.targets[targetId]?.versions[number];
  if (!labels) throw new Error(`The record has no version ${number} of target ${targetId}.`);
  if (!cut) return labels;
  const caveats = project.cuts[cut.id]?.[cut.revision];
  if (!caveats) throw new Error(`The record has no revision ${cut.revision} of cut ${cut.id}.`);
  const onCut = (label: Label) =>
    qualified(
      caveats.postHoc && label.kind !== "postHoc" ? labelOf("postHoc", caveats.postHoc) : label,
      caveats.qualifiers,
    );
  return {
    ...labels,
    label: onCut(labels.label),
    scenarioLabels: Object.fromEntries(
      Object.entries(labels.scenarioLabels).map(([id, label]) => [id, onCut(label)]),
    ),
  };
}
