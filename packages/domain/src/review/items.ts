import type { Standing } from "../harmonization";
import { type Plan, RATIONALE_LABELS, type RationaleName, rationalesOf } from "../plan";

/** What review needs of a version's content. */
export type Reviewed = {
  target: { substanceHash: string };
  sources: {
    id: string;
    name: string;
    citation: string;
    registryNumber: string;
    standing: Standing;
    harmonization: { hash: string } | null;
  }[];
  plan: Plan;
};

/** A tick holds for as long as `hash` stays the same, across versions too. */
export type ReviewItem = { key: string; title: string; hash: string } & (
  | { kind: "harmonization"; sourceId: string }
  | { kind: "prior"; rationale: RationaleName }
  | { kind: "model" | "design" }
);

const DESIGN_TITLE = "The trial's size, its power and its risk of a false success";

/** The settings that a reason defends. Any other defends the whole of the borrowing. */
function settingsOf(name: RationaleName, { model, elicited = [] }: Plan): unknown {
  const { robust, ...borrowing } = model.borrowing;
  if (name === "informativeWeight" || name === "selfAdapting") return robust;
  if (name === "elicitation") return [model, elicited];
  const { regression } = model;
  if (!regression) return borrowing;
  if (name === "covariates") return [regression.covariates, regression.weighting?.covariates];
  return name === "weighting" ? regression.weighting : [borrowing, regression.historicalArms];
}

export function itemsOf(
  { target, sources, plan }: Reviewed,
  hashOf: (value: object) => string,
): ReviewItem[] {
  const evidence = plan.sourceIds.map(
    (id) => sources.find((source) => source.id === id)?.harmonization?.hash,
  );
  const hashed = (content: object) => hashOf({ target: target.substanceHash, ...content });
  const design = plan.design && { evidence, model: plan.model, design: plan.design };
  return [
    ...sources.flatMap(({ id, name, citation, registryNumber, harmonization }): ReviewItem[] => {
      if (!harmonization) return [];
      const hash = hashed({ citation, registryNumber, harmonization: harmonization.hash });
      return [{ kind: "harmonization", key: `source-${id}`, sourceId: id, title: name, hash }];
    }),
    ...rationalesOf(plan).map(({ name, text }): ReviewItem => {
      const hash = hashed({ name, text, evidence, settings: settingsOf(name, plan) });
      return { kind: "prior", key: `prior-${name}`, rationale: name, title: RATIONALE_LABELS[name], hash };
    }),
    {
      kind: "model",
      key: "model",
      title: "The model, its success rule and its scenarios",
      hash: hashed({ evidence, model: plan.model, scenarios: plan.scenarios }),
    },
    ...(design
      ? [{ kind: "design", key: "design", title: DESIGN_TITLE, hash: hashed(design) } as const]
      : []),
  ];
}
