"use client";

import { saveSourceInput } from "@priorwork/domain/records";
import { useRef } from "react";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Panel } from "@/ui/panel";
import { type FormValues, useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { type TargetPlace, targetPath } from "../shell/paths";
import { FileChoice, NO_FILE, useFileChoice } from "../uploads/file-choice";
import { stemOf } from "../uploads/file-words";
import { StudyFields } from "./study-fields";

/** Such a file is named for what it holds, and not for its study. */
const ADAM_NAME = /^ad[a-z]{2,6}$/i;

/** A new source with its file, which leads on to the steps. */
export function UploadSourceForm({ place }: { place: TargetPlace }) {
  useHoldPage();
  const created = useRef<string>(undefined);
  const choice = useFileChoice(place);
  const form = useForm<FormValues>({
    initial: { name: "" },
    async submit(values) {
      if (!choice.file) throw new InputProblems([NO_FILE]);
      // After an upload that broke off, the source is already there.
      const earlier =
        created.current && (await api.sources.get.query({ ...place, sourceId: created.current }));
      const again = earlier && { sourceId: earlier.id, detailsHash: earlier.detailsHash };
      const { id } = await api.sources.save.mutate(
        checked(saveSourceInput, { ...values, ...place, ...again }),
      );
      created.current = id;
      return (await choice.sendAsMain({ sourceId: id })) && targetPath(place, `evidence/${id}/harmonize`);
    },
  });
  useLeaveWarning(form.isUnsaved);
  function nameAfter({ name }: File) {
    if (!form.values.name && !ADAM_NAME.test(stemOf(name))) form.set("name", stemOf(name));
  }
  return (
    <Form form={form}>
      <Panel
        title="The study"
        description="Start with one file, such as a CSV of participants, ADSL or ADTTE. Others can be joined to it next."
      >
        <FileChoice choice={choice} onChoose={nameAfter} />
        <StudyFields />
      </Panel>
      <FormFooter label="Upload and harmonize" />
    </Form>
  );
}
