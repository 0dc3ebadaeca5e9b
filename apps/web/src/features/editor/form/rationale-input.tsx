import {
  type DraftFields,
  neededRationales,
  type PlanContext,
  RATIONALE_LABELS,
  type RationaleName,
  usedSources,
} from "@priorwork/domain/plan";
import { Badge } from "@/ui/status";
import { useDraft, useDraftField } from "../editor-context";
import { DraftInput } from "./controls";
import { FieldThreads } from "./field-threads";
import { controlsOf } from "./methods/method-form";

/** Whether one slider or distribution makes the choice, and so carries its threads. */
const hasControl = (name: RationaleName, fields: DraftFields, context: PlanContext) =>
  name === "informativeWeight" ||
  name === "selfAdapting" ||
  controlsOf(fields, context).some(({ topic }) => topic === name);

/** The reason for a choice, if the draft goes on record and makes that choice. */
export function RationaleInput({ name }: { name: RationaleName }) {
  const { fields, context, recorded, hides } = useDraft();
  const field = `rationale.${name}`;
  const { value, error } = useDraftField(field);
  if (!recorded || hides?.(field) || !neededRationales(fields, usedSources(fields, context)).includes(name))
    return null;
  return (
    <DraftInput
      field={field}
      kind="paragraph"
      label={RATIONALE_LABELS[name]}
      help={
        <>
          {!hasControl(name, fields, context) && <FieldThreads field={name} />}
          {value.trim() === "" && !error && <Badge tone="warning">Needed before review</Badge>}
        </>
      }
    />
  );
}
