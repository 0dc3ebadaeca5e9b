import { addTruth, MOST_TRUTHS, truthCount } from "@priorwork/domain/design";
import { removeRow, rowIndexes } from "@priorwork/domain/plan";
import { capitalize, contrastScale } from "@priorwork/domain/wording";
import { useDraft, useShownText } from "../../editor/editor-context";
import { AddButton, DraftInput, RemoveButton } from "../../editor/form/controls";
import { Aside, Cells, Group, Section } from "../../editor/form/section";
import { useTypedControl } from "./use-typed-control";

export function DriftSection() {
  const { context } = useDraft();
  const { name, unit } = useTypedControl();
  const [from, to] = ["design.drift.min", "design.drift.max"].map(useShownText());
  return (
    <Section
      title="Range of drift"
      gist={from && to && `${from} to ${to}${unit === "%" ? unit : ""}`}
      owns={/^design\.drift\./}
      restorable
    >
      <Aside>
        The values of the true {name}
        {unit && ` (${unit})`} that the plots cover
        {context.measure.endpoint !== "effect" && ", and over which the solvers hold the type I error"}.
      </Aside>
      <Cells>
        <DraftInput field="design.drift.min" label="Lowest" />
        <DraftInput field="design.drift.max" label="Highest" />
      </Cells>
    </Section>
  );
}

export function TruthsSection() {
  const { fields, typed, context, onChange } = useDraft();
  const { measure } = context;
  const control = useTypedControl();
  const count = truthCount(fields);
  const remove = (index: number) =>
    onChange({
      ...removeRow(typed, "design.truths", index),
      "design.truths.count": count > 1 ? String(count - 1) : null,
    });
  return (
    <Section title="Named truths" gist={count > 0 ? String(count) : "None"} owns={/^design\.truths\./}>
      <Aside>Each gets a row in the table of success probabilities.</Aside>
      {rowIndexes(count).map((index) => {
        const prefix = `design.truths.${index}`;
        return (
          <Group key={index} legend={`Truth ${index + 1}`}>
            <Cells>
              <DraftInput field={`${prefix}.name`} kind="line" label="Name" />
              <RemoveButton what={`truth ${index + 1}`} onClick={() => remove(index)} />
            </Cells>
            <Cells>
              {measure.endpoint !== "effect" && (
                <DraftInput field={`${prefix}.control`} label={capitalize(control.name)} help={null} />
              )}
              <DraftInput field={`${prefix}.effect`} label={capitalize(contrastScale(measure).name)} />
            </Cells>
          </Group>
        );
      })}
      {count < MOST_TRUTHS && <AddButton onClick={() => onChange(addTruth(fields))}>Add a truth</AddButton>}
    </Section>
  );
}
