import { type DraftFields, type Plan, RATIONALE_LABELS, rationalesOf } from "@priorwork/domain/plan";
import { methodInWords } from "@priorwork/domain/wording";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import type { TargetPlace } from "../shell/paths";
import type { Cut } from "./cut-section";
import type { EditorData } from "./use-saved-draft";
import { versionPath } from "./version-list";

type SaveVersionProps = { place: TargetPlace; data: EditorData; fields: DraftFields; plan?: Plan; cut?: Cut };

export function SaveVersion({ place, data, fields, plan, cut }: SaveVersionProps) {
  const trigger = (
    <Button variant="primary" disabled={!plan} title={plan ? undefined : "Complete the marked fields first"}>
      Save version
    </Button>
  );
  if (!plan) return trigger;
  const missing = rationalesOf(plan).filter(({ text }) => text === "");

  async function submit({ note }: Record<string, string>) {
    const { contextHash } = data;
    const { number, runId } = await api.analysis.saveVersion.mutate({
      ...place,
      fields,
      note,
      contextHash,
      cutId: cut?.id,
    });
    return versionPath(place, number, runId);
  }

  return (
    <ConfirmDialog
      title="Save a version"
      description={`A version never changes. The server computes and stores its result ${
        cut ? `on “${cut.name}”` : "for the prior alone, without any hypothetical outcomes"
      }. If nothing has changed since the last version, that one opens.`}
      trigger={trigger}
      confirm="Save version"
      initial={{ note: "" }}
      submit={submit}
    >
      <Muted>{methodInWords(plan.model, data.context.measure)}</Muted>
      {data.unblinding && (
        <Notice tone="warning">The project is unblinded, so a new version is post hoc.</Notice>
      )}
      {missing.length > 0 && (
        <Notice title="You can save now, but review will need these reasons">
          {missing.map(({ name }) => RATIONALE_LABELS[name]).join("; ")}.
        </Notice>
      )}
      <TextareaField name="note" label="What changed" optional />
    </ConfirmDialog>
  );
}
