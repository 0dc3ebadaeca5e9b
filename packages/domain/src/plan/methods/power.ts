import { readDistribution } from "../distribution-fields";
import type { DraftMethod } from "./method";

export const discountField = (sourceId: string): string => `discount.${sourceId}`;

export const power: DraftMethod = {
  label: "Power prior",
  summary: "The history counts at a fixed fraction of its weight, whatever the current data show.",
  rationales: ["discount"],
  modelsDifference: false,
  defaults: ({ discount = "0.5" }, _, sources) => ({
    discount: "0.5",
    discountPerStudy: "no",
    ...Object.fromEntries(sources.map(({ id }) => [discountField(id), discount])),
  }),
  read: (reader, family, sources) => ({
    initial: readDistribution(reader, "initial", family),
    discount: reader.isOn("discountPerStudy")
      ? sources.map(({ id }) => reader.number(discountField(id)))
      : reader.number("discount"),
  }),
};
