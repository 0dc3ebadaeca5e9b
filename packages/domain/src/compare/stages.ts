import {
  type Arm,
  type Borrowing,
  discountList,
  discountOn,
  type Model,
  usesHistory,
} from "@priorwork/stats/schema";
import type { UsableSource } from "../plan";
import type { ChangeKind, Inputs } from "../scenarios";
import { isTree, same } from "./same";

/** One end of a comparison. Its context holds each source's figures as they were fitted. */
export type Side = Inputs & {
  /** The data cut and its revision. */
  cut?: [id: string, revision: number];
  /** The studies that its defaults were scaled to, which need not be those that it borrows from. */
  scaledTo: UsableSource[];
  /** Its model as typed, with its defaults scaled to another history. */
  rescale: (history: Arm[]) => Model | undefined;
};

/** The inputs once every kind up to this one is the later side's. With `impossible`, they describe no model. */
export type Stage = { kind: ChangeKind; inputs: Inputs; impossible?: string };

const figuresOf = (sources: UsableSource[]) => sources.map(({ figures }) => figures);
const usedBy = ({ sourceIds, context }: Inputs) =>
  sourceIds.flatMap((id) => context.sources.filter((source) => source.id === id));

/** The later list, with each study that both have as it was in the earlier one. */
const asEarlier = (later: UsableSource[], earlier: UsableSource[]) =>
  later.map((source) => earlier.find(({ id }) => id === source.id) ?? source);

/** `was`, with `now` wherever rescaling alone (`rescaled`) accounts for the whole way to `becomes`. */
function follow(was: unknown, becomes: unknown, rescaled: unknown, now: unknown): unknown {
  if (same(was, becomes) || now === undefined) return was;
  if (same(rescaled, becomes)) return now;
  if (!isTree(was) || !isTree(becomes) || !isTree(rescaled) || !isTree(now)) return was;
  const inner = (key: string | number) => follow(was[key], becomes[key], rescaled[key], now[key]);
  return Array.isArray(was)
    ? was.map((_, index) => inner(index))
    : Object.fromEntries(Object.keys(was).map((key) => [key, inner(key)]));
}

/** A default that moved only because the history did is no choice of prior, so it moves with the history. */
function modelOn(history: Arm[], from: Side, to: Side): Model {
  if (same(history, figuresOf(from.scaledTo))) return from.model;
  return follow(from.model, to.model, from.rescale(figuresOf(to.scaledTo)), from.rescale(history)) as Model;
}

function discountOf({ model: { borrowing }, sourceIds }: Inputs, id: string): number | undefined {
  const index = sourceIds.indexOf(id);
  if (index < 0 || !("discount" in borrowing)) return undefined;
  return discountOn(borrowing, index);
}

/** Discounts that go study by study follow their studies, and a new study brings its own. */
function withSources(borrowing: Borrowing, sources: UsableSource[], from: Side, to: Side) {
  if (!("discount" in borrowing && discountList(borrowing))) return { borrowing };
  const discounts = sources.map(({ id }) => discountOf(from, id) ?? discountOf(to, id));
  const without = sources.find((_, index) => discounts[index] === undefined);
  return {
    borrowing: { ...borrowing, discount: discounts.map((discount) => discount ?? 1) },
    impossible:
      without && `The earlier prior discounts study by study, and “${without.name}” has no discount.`,
  };
}

/** The way from one side to the other, one kind of input at a time. The last stage is the later side. */
export function stagesBetween(from: Side, to: Side): Stage[] {
  const { current } = to;
  // To start or stop borrowing is a choice of prior, and the sources come or go with it.
  const switches = usesHistory(from.model.borrowing.method) !== usesHistory(to.model.borrowing.method);
  const chosen = switches ? from : to;
  const sources = asEarlier(usedBy(chosen), usedBy(from));
  const earlierChoices = [
    ...(from.choices ?? []).filter(({ sourceId }) => chosen.sourceIds.includes(sourceId)),
    ...(chosen.choices ?? []).filter(({ sourceId }) => !from.sourceIds.includes(sourceId)),
  ];

  function onHistory(
    kind: ChangeKind,
    used: UsableSource[],
    scaledTo: UsableSource[],
    choices: Inputs["choices"],
  ) {
    const model = modelOn(figuresOf(scaledTo), from, to);
    const { borrowing, impossible } = withSources(model.borrowing, used, from, to);
    const context = { measure: to.context.measure, sources: used };
    const inputs = { model: { ...model, borrowing }, sourceIds: chosen.sourceIds, choices, context, current };
    return { kind, inputs, impossible };
  }

  const harmonized = onHistory("harmonization", usedBy(chosen), to.scaledTo, chosen.choices);
  const { borrowing, treatmentPrior, noBorrowingPrior, cuts, cutRule, effectPrior, regression } = to.model;
  const priors = {
    borrowing,
    noBorrowingPrior,
    regression,
    ...(cuts ? { cuts, cutRule, effectPrior } : { treatmentPrior }),
  };
  return [
    { kind: "current", inputs: { ...from, current } },
    onHistory("sources", sources, asEarlier(to.scaledTo, from.scaledTo), earlierChoices),
    harmonized,
    {
      kind: "prior",
      inputs: { ...to, model: { ...harmonized.inputs.model, ...priors } },
    },
    { kind: "rule", inputs: to },
  ];
}
