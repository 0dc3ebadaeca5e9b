import type { DraftFields } from "@priorwork/domain/plan";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/status";
import type { Start } from "./start";

type StartNoticeProps = { start: Start; fields: DraftFields; onDismiss: () => void };

/** What did not come with a version's settings, unless taking them has been undone. */
export function StartNotice({ start: { patch, title, notes }, fields, onDismiss }: StartNoticeProps) {
  const changes = Object.entries(patch).filter(([field]) => field !== "basis");
  const isUndone = changes.length > 0 && changes.every(([field, text]) => (fields[field] ?? null) !== text);
  if (isUndone || notes.length === 0) return null;
  return (
    <Notice
      role="status"
      title={`Started from ${title}`}
      action={
        <Button size="sm" onClick={onDismiss}>
          Dismiss
        </Button>
      }
    >
      {notes.join(" ")}
    </Notice>
  );
}
