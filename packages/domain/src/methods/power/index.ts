import { discountList, discountOn, type SpecOf } from "@priorwork/stats/schema";
import { toField } from "../../plan/parse-number";
import { formatStated } from "../../wording/figures";
import { priorInWords } from "../../wording/priors";
import { plain } from "../../wording/sweep-scale";
import type { Control } from "../controls";
import type { Filled, MethodFor } from "../method";

const discountField = (sourceId: string): string => `discount.${sourceId}`;

export const HALF_WEIGHT = { method: "power", discountPerStudy: "no", discount: "0.5" };

/** Full pooling is a discount of 1, and no borrowing one of 0. */
export const powerEssence = (spec: SpecOf<"none" | "pooled" | "power">, sourceIds: string[]) => [
  spec.initial,
  sourceIds
    .map((id, index) => ({ id, discount: discountOn(spec, index) }))
    .filter(({ discount }) => discount > 0),
];

function form({ fields, sources }: Filled): Control[] {
  const isPerStudy = fields.discountPerStudy !== "no";
  const choice: Control = {
    kind: "checkbox",
    field: "discountPerStudy",
    label: "One discount for each study",
  };
  const hint = "0 ignores the history; 1 counts it in full.";
  const sliders: Control[] = isPerStudy
    ? sources.map(({ id, name }) => ({
        kind: "slider",
        field: discountField(id),
        label: `Discount for ${name}`,
      }))
    : [{ kind: "slider", field: "discount", topic: "discount", label: "Discount", hint }];
  const controls = sources.length > 1 || isPerStudy ? [choice, ...sliders] : sliders;
  return controls.map((control) => ({ ...control, isMain: true }));
}

const amountOf = ({ discount }: SpecOf<"power">) =>
  Array.isArray(discount)
    ? `discounts of ${discount.map((each) => formatStated(each)).join(", ")}, study by study`
    : `a discount of ${formatStated(discount)}`;

export const power: MethodFor<"power"> = {
  defaults: ({ discount = "0.5" }, _, sources) => ({
    discount: "0.5",
    discountPerStudy: "no",
    ...Object.fromEntries(sources.map(({ id }) => [discountField(id), discount])),
  }),
  read: (reader, _, sources) => ({
    discount: reader.isOn("discountPerStudy")
      ? sources.map(({ id }) => reader.number(discountField(id)))
      : reader.number("discount"),
  }),
  form,

  inWords: (spec) =>
    `A power prior: ${priorInWords(spec.initial)}, updated by the history at ${amountOf(spec)}.`,
  inRegression: (spec, { who, regression }) =>
    `A power prior counts each ${who} at ${amountOf(spec)}${regression.weighting ? ", times a propensity weight" : ""}.`,
  facts: () => ({}),
  inBrief({ discount }) {
    const [least, most] = [Math.min(...[discount].flat()), Math.max(...[discount].flat())];
    return least === most
      ? `discount ${formatStated(most)}`
      : `discounts ${formatStated(least)} to ${formatStated(most)}`;
  },

  moved(spec, { end }, sourceIds) {
    const halfWay = (study: number) => toField((discountOn(spec, study) + end) / 2);
    return discountList(spec)
      ? Object.fromEntries(sourceIds.map((id, index) => [discountField(id), halfWay(index)]))
      : { discount: halfWay(0) };
  },
  essence: powerEssence,
  dial: {
    name: "Discount",
    // A sweep gives every study the same discount.
    noun: (_, isOwn) => (isOwn ? "discount" : "common discount"),
    solved: "discount",
    scale: ({ borrowing }) => ({
      ...plain(
        discountList(borrowing)
          ? "One discount for all studies (0 ignores, 1 counts in full)"
          : "Discount (0 ignores the history, 1 counts it in full)",
      ),
      // Under a flat initial prior the range starts a hair above 0.
      shown: (value) => (value <= 1e-9 ? 0 : value),
    }),
    patch: (_, value) => ({ discount: toField(value), discountPerStudy: null }),
  },
};
