import type { Characteristic } from "@priorwork/domain/cohorts";
import { referenceField } from "@priorwork/domain/plan";
import { Checkbox } from "@/ui/inputs";
import { useDraft, useDraftField } from "../editor/editor-context";
import { DraftSelect } from "../editor/form/controls";

export type Offered = Pick<Characteristic, "name" | "type" | "categories">;

const MOST_NAMED = 4;

function kindOf({ type, categories }: Offered): string {
  if (type === "number") return "A number";
  const more = categories.length - MOST_NAMED;
  return `${categories.slice(0, MOST_NAMED).join(", ") || "Categories"}${more > 0 ? ` and ${more} more` : ""}`;
}

type TickProps = { offered: Offered; field: string; detailed?: boolean };

function Tick({ offered, field, detailed }: TickProps) {
  const { value, error, set, readOnly } = useDraftField(field);
  const { name, type, categories } = offered;
  const levels = categories.map(String).map((level) => ({ value: level, label: level }));
  return (
    <>
      <Checkbox
        label={name}
        hint={detailed && kindOf(offered)}
        error={error}
        checked={value !== "" && value !== "no"}
        disabled={readOnly}
        onChange={({ target }) => set(target.checked ? type : "no")}
      />
      {detailed && value === "category" && levels.length > 2 && (
        <DraftSelect
          field={referenceField(name)}
          label={`Reference for ${name}`}
          options={[{ value: "", label: "The current trial's commonest" }, ...levels]}
        />
      )}
    </>
  );
}

type TicksProps = { offered: Offered[]; fieldOf: (name: string) => string; detailed?: boolean };

/** One that is ticked stays in the list after the files lose it, so that it can be unticked. */
export function CharacteristicTicks({ offered, fieldOf, detailed }: TicksProps) {
  const prefix = fieldOf("");
  const lost = Object.entries(useDraft().fields).flatMap(([field, type]): Offered[] => {
    const name = field.slice(prefix.length);
    const isLost = field.startsWith(prefix) && !offered.some((each) => each.name === name);
    return isLost && (type === "number" || type === "category") ? [{ name, type, categories: [] }] : [];
  });
  return [...offered, ...lost].map((each) => (
    <Tick key={each.name} offered={each} field={fieldOf(each.name)} detailed={detailed} />
  ));
}
