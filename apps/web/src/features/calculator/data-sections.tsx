import {
  changeUnit,
  CONVERTIBLE_UNITS,
  type DraftFields,
  type DraftPatch,
  removeRow,
  rowIndexes,
} from "@priorwork/domain/plan";
import { ENDPOINT_LABELS } from "@priorwork/domain/records";
import { capitalize, contrastScale } from "@priorwork/domain/wording";
import { ENDPOINT_KINDS, ENDPOINT_OPTIONS, type EndpointKind, LIMITS } from "@priorwork/stats/schema";
import { Button } from "@/ui/button";
import { useDraft } from "../editor/editor-context";
import { ArmRows } from "../editor/form/arm-rows";
import { AddButton, DraftInput, DraftSelect, GroupError } from "../editor/form/controls";
import { CurrentRows } from "../editor/form/current-rows";
import { Cells, Section } from "../editor/form/section";
import { studyCount } from "./calculation";

const ENDPOINTS = ENDPOINT_KINDS.map((value) => ({ value, label: ENDPOINT_LABELS[value].label }));
const DIRECTIONS = [
  { value: "lower", label: "Lower" },
  { value: "higher", label: "Higher" },
];

const UNIT_LABELS: Partial<Record<EndpointKind, string>> = {
  count: "Unit of exposure",
  timeToEvent: "Unit of time",
};

/** Thresholds on one contrast mean nothing on another. */
function withoutThresholds(typed: DraftFields): DraftPatch {
  const fields = Object.keys(typed).filter((field) => /^thresholds$|^success\.\d+\.bound$/.test(field));
  return Object.fromEntries(fields.map((field) => [field, null]));
}

function UnitSwitch() {
  const { typed, context, onChange } = useDraft();
  const { unit, endpoint } = context.measure;
  const other = [...CONVERTIBLE_UNITS.keys()].find((name) => name !== unit) ?? unit;
  const patch = ENDPOINT_OPTIONS[endpoint].family === "normal" && changeUnit(typed, unit, other);
  if (!patch) return null;
  return (
    <Button size="sm" onClick={() => onChange({ ...patch, unit: other })}>
      Convert everything to {other}
    </Button>
  );
}

export function OutcomeSection({ onEndpoint }: { onEndpoint: (endpoint: EndpointKind) => void }) {
  const { typed, context, onChange } = useDraft();
  const { measure } = context;
  const contrasts = ENDPOINT_OPTIONS[measure.endpoint].contrasts.map((contrast) => ({
    value: contrast,
    label: capitalize(contrastScale({ ...measure, contrast }).name),
  }));
  return (
    <Section
      title="Outcome"
      gist={`${ENDPOINT_LABELS[measure.endpoint].label}, ${measure.better} is better`}
      owns={/^(endpoint|contrast|better|unit)$/}
    >
      <Cells>
        <DraftSelect field="endpoint" label="Endpoint" options={ENDPOINTS} onChoose={onEndpoint} />
        <DraftSelect
          field="better"
          label={measure.endpoint === "timeToEvent" ? "Better hazard" : "Better outcome"}
          options={DIRECTIONS}
        />
      </Cells>
      {contrasts.length > 1 && (
        <DraftSelect
          field="contrast"
          label="Contrast"
          options={contrasts}
          onChoose={(contrast) => onChange({ ...withoutThresholds(typed), contrast })}
        />
      )}
      {contrasts.length === 1 && <GroupError field="contrast" />}
      {measure.endpoint !== "binary" && (
        <DraftInput
          field="unit"
          kind="line"
          label={UNIT_LABELS[measure.endpoint] ?? "Unit"}
          hint={
            !UNIT_LABELS[measure.endpoint] &&
            "Typing only renames it. “proportion” and “percentage points” can be converted into each other."
          }
        />
      )}
      <UnitSwitch />
    </Section>
  );
}

export function HistorySection() {
  const { typed, context, onChange } = useDraft();
  const count = studyCount(typed);
  const remove = (index: number) =>
    onChange({
      ...removeRow(typed, "history", index),
      ...removeRow(typed, "discount", index),
      "history.count": String(count - 1),
    });
  return (
    <Section
      title={context.measure.endpoint === "effect" ? "Historical effects" : "Historical controls"}
      gist={count === 1 ? "1 study" : `${count} studies`}
      owns={/^(history|sources)/}
      startsOpen={count <= 6}
    >
      <ArmRows
        rows={rowIndexes(count).map((index) => ({
          prefix: `history.${index}`,
          name: `Study ${index + 1}`,
          onRemove: count > 1 ? () => remove(index) : undefined,
        }))}
      />
      <GroupError field="sources" />
      {count < LIMITS.studies && (
        <AddButton onClick={() => onChange({ "history.count": String(count + 1) })}>Add a study</AddButton>
      )}
    </Section>
  );
}

export function CurrentSection() {
  return (
    <Section title="Current trial" owns={/^current/} startsOpen>
      <CurrentRows />
    </Section>
  );
}
