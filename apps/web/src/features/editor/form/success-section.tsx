import { criterionCount, type DraftFields, parseNumber, removeRow, rowIndexes } from "@priorwork/domain/plan";
import { contrastScale, formatStatedPercent } from "@priorwork/domain/wording";
import { LIMITS } from "@priorwork/stats/schema";
import { useDraft } from "../editor-context";
import { AddButton, DraftInput, DraftSelect, RemoveButton } from "./controls";
import { Aside, Cells, Group, Section } from "./section";

const SIDES = [
  { value: "above", label: "Above" },
  { value: "below", label: "Below" },
];

function gistOf(fields: DraftFields): string {
  const count = criterionCount(fields);
  if (count !== 1) return count === 0 ? "None" : `${count} criteria`;
  const probability = formatStatedPercent(parseNumber(fields["success.0.probability"] ?? "").value ?? 0);
  return `Over ${probability} sure: ${fields["success.0.side"]} ${fields["success.0.bound"]}`;
}

export function SuccessSection() {
  const { fields, context, onChange } = useDraft();
  const { name, unit } = contrastScale(context.measure);
  const count = criterionCount(fields);
  return (
    <Section
      title="Success rule"
      topic="success"
      gist={gistOf(fields)}
      owns={/^(success|thresholds|level)/}
      restorable
    >
      <Aside>The trial succeeds when every posterior probability exceeds its bound.</Aside>
      {rowIndexes(count).map((index) => (
        <Group key={index} legend={`Criterion ${index + 1}: the ${name}${unit && ` (${unit})`}`}>
          <Cells>
            <DraftSelect field={`success.${index}.side`} label="Side" options={SIDES} />
            <DraftInput field={`success.${index}.bound`} label="Value" />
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
