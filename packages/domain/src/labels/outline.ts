import type { Plan } from "../plan";
import { analysesOf, PRIMARY_ID } from "../scenarios";
import type { VersionOutline } from "./types";

type Pinned = {
  target: { rank: number; substanceHash: string };
  sources: { id: string; harmonization: { hash: string } | null }[];
  plan: Plan;
};

/** Names and rationales stay out of a fingerprint: rewording them changes no analysis. */
export function outlineOf(
  { target, sources, plan }: Pinned,
  hashOf: (value: object) => string,
): VersionOutline {
  const { rank, substanceHash } = target;
  const analyses = analysesOf(plan).map((analysis) => {
    const { id, name, model, sourceIds, choices } = analysis;
    const { priorOrigin, elicited } = id === PRIMARY_ID ? plan : analysis;
    const evidence = sourceIds.map((sourceId) => [
      sourceId,
      sources.find((source) => source.id === sourceId)?.harmonization?.hash ?? null,
    ]);
    const fingerprint = hashOf({ rank, substanceHash, model, evidence, choices, priorOrigin, elicited });
    return { id, name, fingerprint };
  });
  return { rank, substanceHash, analyses };
}
