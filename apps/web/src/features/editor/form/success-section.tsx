import { criterionCount, type DraftFields, removeRow, rowIndexes } from "@priorwork/domain/plan";
import { contrastScale } from "@priorwork/domain/wording";
import { LIMITS } from "@priorwork/stats/schema";
import { useDisplay, useDraft, useShownText } from "../editor-context";
import { AddButton, DraftInput, DraftSelect, RemoveButton } from "./controls";
import { Aside, Cells, Group, Section } from "./section";

const SIDES = [
  { value: "above", label: "Above" },
  { value: "below", label: "Below" },
];

function gistOf(fields: DraftFields, shown: (field: string) => string): string {
  const count = criterionCount(fields);
  if (count !== 1) return count === 0 ? "None" : `${count} criteria`;
  return `Over ${shown("success.0.probability")}% sure: ${fields["success.0.side"]} ${shown("success.0.bound")}`;
}

export function SuccessSection() {
  const { fields, onChange } = useDraft();
  const { name, unit } = contrastScale(useDisplay());
  const shown = useShownText();
  const count = criterionCount(fields);
  return (
    <Section
      title="Success rule"
      topic="success"
      gist={gistOf(fields, shown)}
      owns={/^(success|thresholds|level)/}
      restorable
    >
      <Aside>The trial succeeds when every posterior probability exceeds its bound.</Aside>
      {rowIndexes(count).map((index) => (
        <Group key={index} legend={`Criterion ${index + 1}: the ${name}${unit && ` (${unit})`}`}>
          <Cells>
            <DraftSelect field={`success.${index}.side`} label="Side" options={SIDES} />
            <DraftInput field={`success.${index}.bound`} label="Value" unit="" />
            <DraftInput field={`success.${index}.probability`} label="Probability" />
            <RemoveButton
              what={`criterion ${index + 1}`}
              onClick={() =>
                onChange({ ...removeRow(fields, "success", index), "success.count": String(count - 1) })
              }
            />
          </Cells>
        </Group>
      ))}
      {count < LIMITS.thresholds && (
        <AddButton onClick={() => onChange({ "success.count": String(count + 1) })}>
          Add a criterion
        </AddButton>
      )}
      <DraftInput
        field="thresholds"
        kind="line"
        label="Other thresholds"
        unit={unit}
        optional
        hint="Gives the probability of exceeding each. Separate them with semicolons."
      />
      <DraftInput field="level" label="Credible level" hint="Intervals are equal-tailed." />
    </Section>
  );
}
