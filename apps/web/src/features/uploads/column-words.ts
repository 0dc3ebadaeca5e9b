import type { ColumnPreview } from "@priorwork/data/preview";
import { countOf } from "@priorwork/data/steps";
import type { Cell, ColumnType } from "@priorwork/data/table";
import { formatStated } from "@priorwork/domain/wording";
import { formatCount } from "./file-words";

export const TYPE_LABELS: Record<ColumnType, string> = {
  number: "Number",
  text: "Text",
  date: "Date",
  dateTime: "Date and time",
  time: "Time",
};

const endInWords = (cell: Cell) => (typeof cell === "number" ? formatStated(cell) : cell);

export const rangeInWords = ({ min = null, max = null }: Partial<ColumnPreview>) =>
  min === null ? undefined : `${endInWords(min)} to ${endInWords(max)}`;

/** "Number · 18 to 91 · 2 missing". */
export function describeColumn(column: Pick<ColumnPreview, "type"> & Partial<ColumnPreview>): string {
  const { type, distinct, missing } = column;
  const spread = rangeInWords(column) ?? (distinct && countOf(distinct, "value"));
  return [TYPE_LABELS[type], spread, missing && `${formatCount(missing)} missing`]
    .filter(Boolean)
    .join(" · ");
}
