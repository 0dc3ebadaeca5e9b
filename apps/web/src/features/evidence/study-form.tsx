"use client";

import { saveSourceInput } from "@priorwork/domain/records";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Panel } from "@/ui/panel";
import { useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import type { TargetPlace } from "../shell/paths";
import type { Source } from "./source-entry";
import { StudyFields } from "./study-fields";

/** The details of a study whose figures come from a file. */
export function StudyForm({ place, source }: { place: TargetPlace; source: Source }) {
  const { id: sourceId, detailsHash, name, citation, registryNumber } = source;
  useHoldPage();
  const form = useForm({
    initial: { name, citation, registryNumber },
    async submit(values) {
      await api.sources.save.mutate(checked(saveSourceInput, { ...values, ...place, sourceId, detailsHash }));
    },
  });
  useLeaveWarning(form.isUnsaved);
  return (
    <Form form={form}>
      <Panel title="The study">
        <StudyFields />
      </Panel>
      <FormFooter label="Save details" saved="Saved" />
    </Form>
  );
}
