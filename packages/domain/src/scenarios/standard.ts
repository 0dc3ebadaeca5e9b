import { METHOD_NAMES, usesHistory } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import { HALF_WEIGHT } from "../methods/power";
import { type DraftFields, type Plan, sourceField, toField, type UsableSource } from "../plan";
import { withInformation } from "../plan/distribution-fields";
import { adjustedInstead, covariateStandards } from "./covariates";
import { cutStandards } from "./times";

/** `ways` are overrides of the primary. The first that the rules allow, and that is something new, is taken. */
export type Standard = { id: string; name: string; rationale: string; ways: DraftFields[] };

/** A robust weight is the main setting where there is one: it moves half way to `end`, or its prior odds by `times`. */
function moved({ model: { borrowing }, sourceIds }: Plan, end: 0 | 1, times: number): DraftFields[] {
  const weight = borrowing.robust?.informativeWeight;
  const own = [methodFor(borrowing.method).moved?.(borrowing, { end, times }, sourceIds) ?? []].flat();
  if (weight === undefined) return own;
  if (typeof weight === "number") return [{ informativeWeight: toField((weight + end) / 2) }, ...own];
  return [{ "selfAdapting.priorOdds": toField((weight.priorOdds ?? 1) * times) }, ...own];
}

const FULL_WEIGHT = { ...HALF_WEIGHT, discount: "1" };
const ROBUST = { robust: "yes" };
const COMMENSURATE = { method: "commensurate", robust: "no" };

function otherMethods({ model: { borrowing, regression }, sourceIds }: Plan): DraftFields[] {
  if (regression)
    return [borrowing.method === "power" ? { ...COMMENSURATE, ...adjustedInstead(regression) } : HALF_WEIGHT];
  if (borrowing.method === "given" && sourceIds.length === 0)
    return [borrowing.robust ? { robust: "no" } : ROBUST];
  const mixture = { method: "pooled", ...ROBUST };
  return borrowing.method === "commensurate" ? [mixture] : [COMMENSURATE, mixture];
}

const LEFT_OUT = "without-";

const leaveOut = (id: string, name: string): Omit<Standard, "ways"> => ({
  id: LEFT_OUT + id,
  name: `Without ${name}`,
  rationale: "Shows whether the conclusion rests on this one source.",
});

/** Every standard scenario. One that does not suit the primary has no ways. */
export function standardsFor(plan: Plan, sources: UsableSource[]): Standard[] {
  const { borrowing, regression } = plan.model;
  const { robust } = borrowing;
  const vague = (factors: number[]) =>
    robust ? factors.map((times) => withInformation("vague", robust.vague, times)) : [];
  const isOfSources = borrowing.method !== "given" || plan.sourceIds.length > 0;
  const canLeaveOut = (id: string) => usesHistory(borrowing.method) && plan.sourceIds.includes(id);
  return [
    {
      id: "full-pooling",
      name: "Full pooling",
      rationale: "Shows the most that the history could contribute, were it as good as current data.",
      ways: regression ? [FULL_WEIGHT] : isOfSources ? [{ method: "pooled", robust: "no" }] : [],
    },
    {
      id: "weaker",
      name: "Weaker borrowing",
      rationale:
        "Shows whether the conclusion holds if the history is less relevant than the primary analysis assumes.",
      ways: moved(plan, 0, 1 / 4),
    },
    {
      id: "stronger",
      name: "Stronger borrowing",
      rationale:
        "Shows whether the conclusion holds if the history is more relevant than the primary analysis assumes.",
      ways: moved(plan, 1, 4),
    },
    ...METHOD_NAMES.flatMap((name) => methodFor(name).standards ?? []).map((own) => ({
      ...own,
      ways: own.ways(borrowing),
    })),
    {
      id: "fixed-weight",
      name: "A fixed weight",
      rationale:
        "Shows what the self-adapting rule contributes, against even odds that the data do not move.",
      ways:
        typeof robust?.informativeWeight === "object"
          ? [{ weightRule: "fixed", informativeWeight: "0.5" }]
          : [],
    },
    {
      id: "wider-vague",
      name: "Wider vague part",
      rationale:
        "A wider vague part says less itself, but can shift posterior weight to the informative part.",
      ways: vague([1 / 4]),
    },
    {
      id: "narrower-vague",
      name: "Narrower vague part",
      rationale:
        "A narrower vague part competes more closely with the informative one, and itself says more.",
      ways: vague([4, 2, 1.5]),
    },
    {
      id: "other-method",
      name: "Another method",
      rationale: "Shows whether the conclusion depends on how the history and the current trial are linked.",
      ways: otherMethods(plan),
    },
    ...cutStandards(plan.model),
    ...covariateStandards(plan.model),
    ...sources.map(({ id, name }) => ({
      ...leaveOut(id, name),
      ways: canLeaveOut(id) ? [{ [sourceField(id)]: "no" }] : [],
    })),
  ];
}

/** The standard scenario with this id, even if it leaves out a source that can no longer be used. */
export function findStandard(standards: Standard[], id: string): Standard | undefined {
  const found = standards.find((standard) => standard.id === id);
  if (found || !id.startsWith(LEFT_OUT)) return found;
  return { ...leaveOut(id.slice(LEFT_OUT.length), "a source that is no longer usable"), ways: [] };
}
