import type { Plan } from "../plan";
import { analysesOf, PRIMARY_ID } from "../scenarios";
import type { VersionOutline } from "./types";

type Pinned = {
  target: { rank: number; substanceHash: string };
  sources: { id: string; harmonization: { hash: string } | null }[];
  plan: Plan;
};

/** Names, rationales and the planned size stay out of a fingerprint: changing them changes no analysis. */
export function outlineOf(
  { target, sources, plan }: Pinned,
  hashOf: (value: object) => string,
): VersionOutline {
  const { rank, substanceHash } = target;
  const analyses = analysesOf(plan).map((analysis) => {
    const { id, name, sourceIds, choices } = analysis;
    const { planned: _planned, ...model } = analysis.model;
    const { priorOrigin, elicited } = id === PRIMARY_ID ? plan : analysis;
    const evidence = sourceIds.map((sourceId) => [
      sourceId,
      sources.find((source) => source.id === sourceId)?.harmonization?.hash ?? null,
    ]);
    const fingerprint = hashOf({ rank, substanceHash, model, evidence, choices, priorOrigin, elicited });
    return { id, name, fingerprint };
  });
  const design = hashOf({ design: plan.design, planned: plan.model.planned });
  return { rank, substanceHash, analyses, design };
}
