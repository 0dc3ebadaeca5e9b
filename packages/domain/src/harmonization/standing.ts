import type { UsableSource } from "../plan/types";
import type { Harmonization } from "./harmonize-summary";

export type Standing =
  | ({ status: "usable" } & Pick<UsableSource, "figures" | "decision">)
  | { status: "undecided" | "reopened" | "excluded" | "blocked"; reason: string };

export const STATUS_LABELS: Record<Standing["status"], string> = {
  usable: "Usable",
  undecided: "Undecided",
  reopened: "Reopened",
  excluded: "Excluded",
  blocked: "Counts twice",
};

export type Candidate = {
  name: string;
  registryNumber: string;
  /** The latest for the target, with the hash of the target's substance when it was saved. */
  harmonization: (Harmonization & { targetHash: string }) | null;
};

/** Equal for every spelling of one registry number, a pasted address of its page included. */
export function registryKey(registryNumber: string): string {
  const key = registryNumber
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  // Without a digit it is a remark, such as "not registered".
  return /NCT\d{8}|ISRCTN\d{8}|(?<=^EUDRACT\D*)\d{12}/.exec(key)?.[0] ?? (/\d/.test(key) ? key : "");
}

function ownStanding({ harmonization }: Candidate, targetHash: string): Standing {
  if (!harmonization?.decision) {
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
  return { status: "usable", figures, decision };
}

/** The gate between sources and models. Of two entries for one study, the first in the list counts. */
export function withStandings<Source extends Candidate>(
  sources: Source[],
  targetHash: string,
  currentRegistryNumber: string,
): (Source & { standing: Standing })[] {
  const counted = new Map([[registryKey(currentRegistryNumber), "the current trial"]]);
  return sources.map((source) => {
    const standing = ownStanding(source, targetHash);
    const key = registryKey(source.registryNumber);
    if (standing.status !== "usable" || !key) return { ...source, standing };
    const other = counted.get(key);
    if (other) {
      const reason = `“${source.name}” has the same registry number as ${other}. A study cannot count twice.`;
      return { ...source, standing: { status: "blocked", reason } };
    }
    counted.set(key, `“${source.name}”`);
    return { ...source, standing };
  });
}
