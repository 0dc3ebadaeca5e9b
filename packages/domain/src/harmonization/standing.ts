import type { UsableSource } from "../plan/types";
import { CURRENT_TRIAL } from "../records";
import {
  type DoubleCount,
  doubleCounts,
  equalFigures,
  type Material,
  materialOf,
  type Overlaps,
  type Study,
} from "./double-counting";
import type { Harmonization } from "./harmonize-summary";

export type Standing =
  | ({ status: "usable" } & Pick<UsableSource, "figures" | "decision">)
  | { status: "undecided" | "paused" | "reopened" | "excluded" | "blocked"; reason: string };

export const STATUS_LABELS: Record<Standing["status"], string> = {
  usable: "Usable",
  undecided: "Undecided",
  paused: "Paused",
  reopened: "Reopened",
  excluded: "Excluded",
  blocked: "Counts twice",
};

export type Candidate = {
  id: string;
  name: string;
  registryNumber: string;
  citation: string;
  /** The latest for the target, with the hash of the target's substance when it was saved. */
  harmonization: (Harmonization & { targetHash: string }) | null;
  /** Whether a file that it rests on has since been replaced, or is now read in another way. */
  filesChanged?: boolean;
};

/** Letters and digits alone, in one case. */
const spelling = (text: string) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Equal for every spelling of one registry number, a pasted address of its page included. */
export function registryKey(registryNumber: string): string {
  const key = spelling(registryNumber);
  // Without a digit it is a remark, such as "not registered".
  return /NCT\d{8}|ISRCTN\d{8}|(?<=^EUDRACT\D*)\d{12}/.exec(key)?.[0] ?? (/\d/.test(key) ? key : "");
}

function ownStanding({ harmonization, filesChanged }: Candidate, targetHash: string): Standing {
  if (!harmonization?.decision) {
    if (harmonization?.records?.status === "paused") {
      return { status: "paused", reason: "Its steps met a problem that is not yet resolved." };
    }
    return { status: "undecided", reason: "Its checks and decision for this target are not yet recorded." };
  }
  if (harmonization.targetHash !== targetHash) {
    return {
      status: "reopened",
      reason: "The target changed after the decision. Check it and decide again.",
    };
  }
  const { decision, harmonizedFigures: figures, reason } = harmonization;
  if (decision === "doNotBorrow" || !figures) return { status: "excluded", reason };
  if (filesChanged) {
    return {
      status: "reopened",
      reason:
        "Its file was replaced, or read in another way, after the decision. Check the flow and decide again.",
    };
  }
  return { status: "usable", figures, decision };
}

export type CurrentTrial = { registryNumber: string; materials: Material[] };

/** The gate between sources and models. Of two entries for one study, file or participant, the first counts. */
export function withStandings<Source extends Candidate>(
  sources: Source[],
  targetHash: string,
  current: CurrentTrial,
  overlaps: Overlaps,
): (Source & { standing: Standing; doubleCounts: DoubleCount[] })[] {
  const studies = new Map([
    [registryKey(current.registryNumber), { id: CURRENT_TRIAL, name: "the current trial" }],
  ]);
  const counted = [...current.materials];
  const usable: Study[] = [];
  return sources.map((source) => {
    const standing = ownStanding(source, targetHash);
    if (standing.status !== "usable") return { ...source, standing, doubleCounts: [] };

    const own = materialOf(source.id, `“${source.name}”`, source.harmonization?.records);
    const key = registryKey(source.registryNumber);
    const twin = key ? studies.get(key) : undefined;
    const found: DoubleCount[] = doubleCounts(own, counted, overlaps);
    if (twin) {
      const reason = `${own.name} has the same registry number as ${twin.name}. A study cannot count twice.`;
      found.unshift({ otherId: twin.id, cause: "study", reason });
    }
    const study = { ...own, figures: standing.figures, registry: key, citation: spelling(source.citation) };
    if (found.length === 0) found.push(...equalFigures(study, usable));
    if (found[0])
      return { ...source, standing: { status: "blocked", reason: found[0].reason }, doubleCounts: found };
    studies.set(key, own);
    usable.push(study);
    if (own.fileHashes.length > 0) counted.push(own);
    return { ...source, standing, doubleCounts: [] };
  });
}
