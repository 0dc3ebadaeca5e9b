import { HOURS_IN } from "@priorwork/data/steps";
import {
  CONTRAST_LABELS,
  DIRECTION_LABELS,
  ENDPOINT_LABELS,
  isTimeUnit,
  TARGET_FIELD_LABELS,
  type TargetDefinition,
} from "@priorwork/domain/records";
import { ENDPOINT_KINDS, ENDPOINT_OPTIONS, type EndpointKind } from "@priorwork/stats/schema";
import { RadioCards } from "@/ui/choices";
import { Field } from "@/ui/field";
import { useFormState } from "@/ui/form";
import { SegmentedField, SelectField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";

export const named = (name: keyof TargetDefinition) => ({ name, label: TARGET_FIELD_LABELS[name] });

const UNIT_HINTS: Partial<Record<EndpointKind, string>> = {
  count: "Of exposure, such as patient-years.",
  continuous: "Of the measurement, such as mmHg.",
  effect: "Of the estimate, such as log hazard ratio.",
};

const HAZARD_DIRECTIONS = optionsOf({ lower: "Lower hazard", higher: "Higher hazard" });

function TimeFields() {
  return (
    <Columns min="wide">
      <SegmentedField
        {...named("better")}
        hint="Lower for death or progression, higher for recovery. Arms are compared by the hazard ratio."
        options={HAZARD_DIRECTIONS}
      />
      <SelectField name="unit" label="Unit of time" hint="Times in files are converted to it.">
        <option value="">Choose a unit</option>
        {Object.keys(HOURS_IN).map((unit) => (
          <option key={unit}>{unit}</option>
        ))}
      </SelectField>
    </Columns>
  );
}

export function MeasureFields() {
  const form = useFormState();
  const endpoint = ENDPOINT_KINDS.find((kind) => kind === form.values.endpoint) ?? "binary";
  const { contrasts } = ENDPOINT_OPTIONS[endpoint];

  function chooseEndpoint(kind: EndpointKind) {
    form.set("endpoint", kind);
    const keepsContrast = ENDPOINT_OPTIONS[kind].contrasts.some((name) => name === form.values.contrast);
    if (!keepsContrast) form.set("contrast", ENDPOINT_OPTIONS[kind].contrasts[0] ?? "");
    if (kind === "timeToEvent" && !isTimeUnit(form.values.unit ?? "")) form.set("unit", "");
  }

  return (
    <Panel title="How it is measured">
      <Field label={TARGET_FIELD_LABELS.endpoint} error={form.error("endpoint")}>
        <RadioCards
          name="endpoint"
          value={endpoint}
          onValueChange={chooseEndpoint}
          options={ENDPOINT_KINDS.map((value) => ({ value, ...ENDPOINT_LABELS[value] }))}
        />
      </Field>
      {endpoint === "timeToEvent" ? (
        <TimeFields />
      ) : (
        <Columns min="wide">
          <SegmentedField {...named("better")} options={optionsOf(DIRECTION_LABELS)} />
          {contrasts.length > 1 && (
            <SegmentedField
              {...named("contrast")}
              hint="Treatment against control."
              options={contrasts.map((value) => ({ value, label: CONTRAST_LABELS[value] }))}
            />
          )}
          {UNIT_HINTS[endpoint] && <TextField {...named("unit")} optional hint={UNIT_HINTS[endpoint]} />}
        </Columns>
      )}
    </Panel>
  );
}
