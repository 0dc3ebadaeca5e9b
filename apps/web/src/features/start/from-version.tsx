import type { DraftFields } from "@priorwork/domain/plan";
import { versionsUpTo } from "@priorwork/domain/records";
import { startingPatch } from "@priorwork/domain/starts";
import { useState } from "react";
import { api } from "@/trpc/client";
import { DialogActions } from "@/ui/dialog";
import { Field } from "@/ui/field";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { Select, TextInput } from "@/ui/inputs";
import { Muted } from "@/ui/layout";
import { useForm } from "@/ui/use-form";
import { useAnswerTo } from "../search/use-answer-to";
import type { TargetPlace } from "../shell/paths";
import type { Start } from "./start";

type FromVersionProps = { place: TargetPlace; fields: DraftFields; onStart: (start: Start) => void };

export function FromVersion({ place, fields, onStart }: FromVersionProps) {
  const [find, setFind] = useState("");
  const [choice, choose] = useState<{ targetId: string; number?: number }>();
  const { answer, failure, isWaiting } = useAnswerTo(find, (words) =>
    api.analysis.starts.query({ ...place, find: words }),
  );
  const starts = answer?.starts ?? [];
  const origin = starts.find(({ targetId }) => targetId === choice?.targetId) ?? starts[0];
  const number = (origin?.targetId === choice?.targetId && choice?.number) || (origin?.versions ?? 0);
  const isSameTarget = origin?.targetId === place.targetId;

  const form = useForm({
    initial: {},
    async submit() {
      if (!origin) return;
      const from = { projectId: origin.projectId, targetId: origin.targetId, number };
      const { fields: carried, notes } = await api.analysis.takeSettings.mutate({ ...place, from });
      const title = `version ${number} of “${origin.name}”`;
      onStart({ patch: startingPatch(fields, carried, isSameTarget), title, notes });
    },
  });

  return (
    <Form form={form}>
      {(answer?.hasMore || find !== "") && (
        <Field label="Find a project or target">
          <TextInput maxLength={200} value={find} onChange={({ target }) => setFind(target.value)} />
        </Field>
      )}
      {origin ? (
        <>
          <Field label="Analysis" hint="Those in your projects that have this kind of endpoint.">
            <Select value={origin.targetId} onChange={({ target }) => choose({ targetId: target.value })}>
              {starts.map(({ targetId, name, project }) => (
                <option key={targetId} value={targetId}>
                  {name} · {targetId === place.targetId ? "this target" : project}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Version">
            <Select
              value={number}
              onChange={({ target }) => choose({ targetId: origin.targetId, number: Number(target.value) })}
            >
              {versionsUpTo(origin.versions).map((each) => (
                <option key={each} value={each}>
                  Version {each}
                </option>
              ))}
            </Select>
          </Field>
          <Muted>
            {isSameTarget
              ? "Its priors, reasons, success rule, scenarios and design replace the draft's."
              : "Its priors, success rule and scenarios replace the draft's, without their reasons."}{" "}
            No outcome, label or signature comes with it, and the audit trail says where it came from.
          </Muted>
        </>
      ) : (
        <Muted>
          {isWaiting
            ? "Looking…"
            : (failure ?? "No saved version with this kind of endpoint was found in your projects.")}
        </Muted>
      )}
      <FormProblems />
      <DialogActions>{origin && <SubmitButton>Use its settings</SubmitButton>}</DialogActions>
    </Form>
  );
}
