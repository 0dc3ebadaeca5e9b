import { type DesignSubject, expectedOutcomes } from "@priorwork/domain/design";
import { patchBetween } from "@priorwork/domain/plan";
import { Button } from "@/ui/button";
import { useDraft } from "../editor-context";

/** Fills in the hypothetical outcomes that the design expects. */
export function AsDesigned({ subject }: { subject: DesignSubject | undefined }) {
  const { typed, onChange, readOnly } = useDraft();
  if (!subject || readOnly) return null;
  const outcomes = Object.fromEntries(
    Object.entries(typed).filter(([field]) => field.startsWith("current.")),
  );
  return (
    <Button size="sm" onClick={() => onChange(patchBetween(outcomes, expectedOutcomes(subject)))}>
      Use the outcomes that the design expects
    </Button>
  );
}
