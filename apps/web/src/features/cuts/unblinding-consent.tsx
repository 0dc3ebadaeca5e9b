import { CheckboxField } from "@/ui/form-fields";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";

/** Every way to unblinding passes through this: what will happen, and a box that is never ticked in advance. */
export function UnblindingConsent({ warning }: { warning: string }) {
  return (
    <Notice tone="warning" title="This cannot be undone">
      <Stack gap={2}>
        <p>{warning}</p>
        <CheckboxField
          name="confirmUnblinding"
          label="I understand that this unblinds the project"
          refusal="Tick this to go on."
        />
      </Stack>
    </Notice>
  );
}
