import { neededRationales, RATIONALE_LABELS, type RationaleName, usedSources } from "@priorwork/domain/plan";
import { Badge } from "@/ui/status";
import { useDraft, useDraftField } from "../editor-context";
import { DraftInput } from "./controls";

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
      help={value.trim() === "" && !error && <Badge tone="warning">Needed before review</Badge>}
    />
  );
}
