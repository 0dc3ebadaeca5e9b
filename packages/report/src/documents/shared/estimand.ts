import { substanceInWords } from "@priorwork/domain/compare";
import { rulesInWords, TARGET_FIELD_LABELS } from "@priorwork/domain/records";
import { axisLabel, contrastScale } from "@priorwork/domain/wording";
import { table, type Text } from "../../model";
import type { Version } from "../snapshot";
import { columns, displayOf, NOT_STATED } from "./words";

/** The estimand, and the rules for the current data that go with it. */
export function estimandTable(version: Version) {
  const { definition } = version.target;
  const words = substanceInWords(definition);
  const row = (field: keyof typeof TARGET_FIELD_LABELS): Text[] => [
    TARGET_FIELD_LABELS[field],
    words[field] || NOT_STATED,
  ];
  const ifStated = (field: "coding" | "timeOrigin" | "unit") => (words[field] ? [row(field)] : []);
  return table({
    id: "estimand",
    caption: "The estimand",
    columns: columns("Attribute", "Definition"),
    rows: [
      row("population"),
      row("treatment"),
      row("outcome"),
      row("endpoint"),
      ...ifStated("coding"),
      ...ifStated("unit"),
      ...ifStated("timeOrigin"),
      row("intercurrentEvents"),
      ["Summary measure", `${axisLabel(contrastScale(displayOf(version)))}, treatment against control`],
      row("better"),
      { group: "Rules for the current trial's data" },
      ...rulesInWords(definition),
    ],
  });
}
