import { suggestedTemplate, templatePatch } from "@priorwork/domain/starts";
import { Button } from "@/ui/button";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { useDraft } from "../editor-context";

/** Offered and not applied, so that adding a source never changes the method. */
export function UsualPrior() {
  const { typed, context, onChange, readOnly, hides } = useDraft();
  const template = !readOnly && !hides && suggestedTemplate(typed, context);
  if (!template) return null;
  return (
    <Notice>
      <Stack gap={2}>
        This prior counts the studies as one, however much they differ. Several studies usually call for a
        meta-analysis.
        <div>
          <Button size="sm" variant="primary" onClick={() => onChange(templatePatch(typed, template))}>
            Use a robust MAP prior
          </Button>
        </div>
      </Stack>
    </Notice>
  );
}
