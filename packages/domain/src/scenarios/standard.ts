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

/** Moves the primary's main setting half way to `end`, or a precision by `times`. */
function moved({ model: { borrowing }, sourceIds }: Plan, end: 0 | 1, times: number): DraftFields[] {
  const halfWay = (value: number) => toField((value + end) / 2);
  const weight = borrowing.robust?.informativeWeight;
  const ways = typeof weight === "number" ? [{ informativeWeight: halfWay(weight) }] : [];
  if (borrowing.method !== "power") return [...ways, ...precisionTimes(borrowing, times)];
  const { discount } = borrowing;
  const discounts = Array.isArray(discount)
    ? Object.fromEntries(sourceIds.map((id, index) => [discountField(id), halfWay(discount[index] ?? 0)]))
    : { discount: halfWay(discount) };
  return [...ways, discounts];
}

const HALF_WEIGHT = { method: "power", discountPerStudy: "no", discount: "0.5" };
const ROBUST = { robust: "yes" };
const COMMENSURATE = { method: "commensurate", robust: "no" };

function weaker(plan: Plan): DraftFields[] {
  const { borrowing } = plan.model;
  const discounted = borrowing.method === "pooled" ? [HALF_WEIGHT] : [];
  const widened = borrowing.method === "given" ? [withInformation("prior", borrowing.prior, 1 / 2)] : [];
  return [...moved(plan, 0, 1 / 4), ...discounted, ...widened];
}

function otherMethods({ model: { borrowing }, sourceIds }: Plan): DraftFields[] {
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
  const { borrowing } = plan.model;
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
      ways: isOfSources ? [{ method: "pooled", robust: "no" }] : [],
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
