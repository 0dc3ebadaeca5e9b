import { type Borrowing, type PriorSpec, usesHistory } from "@priorwork/stats/schema";
import {
  componentsOf,
  discountField,
  type DraftFields,
  gammaRate,
  type Plan,
  sourceField,
  toField,
  type UsableSource,
} from "../plan";
import { scaleWithMedian } from "../wording";
import { adjustedInstead, covariateStandards } from "./covariates";
import { cutStandards } from "./times";

/** `ways` are overrides of the primary. The first that the rules allow, and that is something new, is taken. */
export type Standard = { id: string; name: string; rationale: string; ways: DraftFields[] };

/** The distribution at `prefix` with its mean kept, and `times` the information in each component. */
function withInformation(prefix: string, prior: PriorSpec, times: number): DraftFields {
  const fields = componentsOf(prior).flatMap((part, index) => {
    const parameters =
      part.family === "beta"
        ? { a: toField(part.a * times), b: toField(part.b * times) }
        : part.family === "normal"
          ? { sd: toField(part.sd / Math.sqrt(times), 4) }
          : { shape: toField(part.shape * times), ...gammaSecond(gammaRate(part) * times) };
    return Object.entries(parameters).map(([name, text]) => [`${prefix}.${index}.${name}`, text]);
  });
  return Object.fromEntries(fields);
}

/** Both conventions, of which the reader takes the one in force. */
const gammaSecond = (rate: number) => ({ rate: toField(rate), scale: toField(1 / rate) });

function precisionTimes(borrowing: Borrowing, times: number): DraftFields[] {
  if (borrowing.method !== "commensurate") return [];
  const { precision } = borrowing;
  if (typeof precision === "number") return [{ precision: toField(precision * times) }];
  const fields = componentsOf(precision).flatMap((part, index) =>
    Object.entries(part.family === "gamma" ? gammaSecond(gammaRate(part) / times) : {}).flatMap(
      ([name, text]) =>
        ["precisionGamma", "precisionMixture"].map((prefix) => [`${prefix}.${index}.${name}`, text]),
    ),
  );
  return [Object.fromEntries(fields)];
}

const heterogeneityTimes = (borrowing: Borrowing, times: number): DraftFields[] =>
  borrowing.method === "map"
    ? [{ "heterogeneityPrior.scale": toField(borrowing.heterogeneityPrior.scale * times) }]
    : [];

/** The other family, at the same median heterogeneity, so that only the tail differs. */
function otherHeterogeneity(borrowing: Borrowing): DraftFields[] {
  if (borrowing.method !== "map") return [];
  const { family, scale } = borrowing.heterogeneityPrior;
  const other = family === "halfNormal" ? "halfCauchy" : "halfNormal";
  const matched = scaleWithMedian(other, scale / scaleWithMedian(family, 1));
  return [{ "heterogeneityPrior.family": other, "heterogeneityPrior.scale": toField(matched, 3) }];
}

/** Moves the method's own setting: a discount half way to `end`, and a precision, or one over a variance, by `times`. */
function ownSettingMoved(
  { model: { borrowing }, sourceIds }: Plan,
  end: 0 | 1,
  times: number,
): DraftFields[] {
  const halfWay = (value: number) => toField((value + end) / 2);
  if (borrowing.method === "normalizedPower") {
    const { a, b } = borrowing.discountPrior;
    const shift = end === 0 ? -a / 2 : b / 2;
    return [{ "discountPrior.a": toField(a + shift), "discountPrior.b": toField(b - shift) }];
  }
  if (borrowing.method !== "power")
    return [...precisionTimes(borrowing, times), ...heterogeneityTimes(borrowing, times ** -0.5)];
  const { discount } = borrowing;
  return [
    Array.isArray(discount)
      ? Object.fromEntries(sourceIds.map((id, index) => [discountField(id), halfWay(discount[index] ?? 0)]))
      : { discount: halfWay(discount) },
  ];
}

/** A robust weight is the main setting where there is one: it moves half way to `end`, or its prior odds by `times`. */
function moved(plan: Plan, end: 0 | 1, times: number): DraftFields[] {
  const weight = plan.model.borrowing.robust?.informativeWeight;
  const own = ownSettingMoved(plan, end, times);
  if (weight === undefined) return own;
  if (typeof weight === "number") return [{ informativeWeight: toField((weight + end) / 2) }, ...own];
  return [{ "selfAdapting.priorOdds": toField((weight.priorOdds ?? 1) * times) }, ...own];
}

const HALF_WEIGHT = { method: "power", discountPerStudy: "no", discount: "0.5" };
const FULL_WEIGHT = { ...HALF_WEIGHT, discount: "1" };
const ROBUST = { robust: "yes" };
const COMMENSURATE = { method: "commensurate", robust: "no" };

function weaker(plan: Plan): DraftFields[] {
  const { borrowing } = plan.model;
  const discounted = borrowing.method === "pooled" ? [HALF_WEIGHT] : [];
  const widened = borrowing.method === "given" ? [withInformation("prior", borrowing.prior, 1 / 2)] : [];
  return [...moved(plan, 0, 1 / 4), ...discounted, ...widened];
}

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
      ways: weaker(plan),
    },
    {
      id: "stronger",
      name: "Stronger borrowing",
      rationale:
        "Shows whether the conclusion holds if the history is more relevant than the primary analysis assumes.",
      ways: moved(plan, 1, 4),
    },
    {
      id: "more-heterogeneity",
      name: "More heterogeneity",
      rationale:
        "Shows whether the conclusion holds if trials may differ twice as much as the primary analysis assumes.",
      ways: robust ? heterogeneityTimes(borrowing, 2) : [],
    },
    {
      id: "less-heterogeneity",
      name: "Less heterogeneity",
      rationale:
        "Shows whether the conclusion holds if trials may differ half as much as the primary analysis assumes.",
      ways: robust ? heterogeneityTimes(borrowing, 1 / 2) : [],
    },
    {
      id: "other-heterogeneity",
      name: "Another shape of heterogeneity prior",
      rationale:
        "A half-Cauchy allows far larger differences between trials than a half-normal with the same median.",
      ways: otherHeterogeneity(borrowing),
    },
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
