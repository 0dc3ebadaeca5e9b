"use client";

import type { Measure } from "@priorwork/domain/plan";
import { DECISION_LABELS } from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import { useState } from "react";
import { api } from "@/trpc/client";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/status";
import { useForm } from "@/ui/use-form";
import { type TargetPlace, targetPath } from "../shell/paths";
import type { EditorData } from "./use-saved-draft";

function changeInWords({ before, after }: EditorData["dataChanges"][number], measure: Measure): string {
  const [was, is] = [before, after].map((side) => side && armInWords(side.figures, measure));
  if (!before) return `is now usable, with ${is}`;
  if (!after) return `is no longer usable; it had ${was}`;
  const [decided, decides] = [before, after].map(({ decision }) => `“${DECISION_LABELS[decision].label}”`);
  const changes = [
    was !== is && `from ${was} to ${is}`,
    decided !== decides && `from ${decided} to ${decides}`,
  ];
  return `changed ${changes.filter(Boolean).join(", and ") || "in its last digits"}`;
}

/** Says what has changed under a draft, until someone has looked at the effect or saved a version. */
export function DataChanges({ place, data }: { place: TargetPlace; data: EditorData }) {
  const { dataChanges, contextHash, context, permissions, versions } = data;
  const [seen, setSeen] = useState<string>();
  const form = useForm({
    initial: {},
    submit: () => api.analysis.acknowledge.mutate({ ...place, contextHash }),
    onDone: () => setSeen(contextHash),
  });
  if (dataChanges.length === 0 || seen === contextHash) return null;
  const acknowledge = permissions.edit && (
    <SubmitButton variant="secondary" size="sm">
      I have checked the draft
    </SubmitButton>
  );
  return (
    <Form form={form}>
      <Notice
        tone="warning"
        role="status"
        title="The data under this draft have changed"
        action={acknowledge}
      >
        {dataChanges.map((change) => (
          <p key={change.sourceId}>
            <Link href={targetPath(place, `evidence/${change.sourceId}#history`)}>{change.name}</Link>{" "}
            {changeInWords(change, context.measure)}.
          </p>
        ))}
        <p>
          The results below use the new data.{versions.length > 0 && " Saved versions keep what they pinned."}
        </p>
      </Notice>
      <FormProblems />
    </Form>
  );
}
