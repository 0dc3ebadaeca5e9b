"use client";

import { saveSourceInput } from "@priorwork/domain/records";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Panel } from "@/ui/panel";
import { useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { type TargetPlace, targetPath } from "../shell/paths";
import type { Source } from "./source-entry";
import { StudyFields } from "./study-fields";

/** Names a study whose figures come from a file. A new one goes on to its upload. */
export function StudyForm({ place, source }: { place: TargetPlace; source?: Source }) {
  const { id: sourceId, detailsHash, name = "", citation = "", registryNumber = "" } = source ?? {};
  useHoldPage();
  const form = useForm({
    initial: { name, citation, registryNumber },
    async submit(values) {
      const { id } = await api.sources.save.mutate(
        checked(saveSourceInput, { ...values, ...place, sourceId, detailsHash }),
      );
      return source ? undefined : targetPath(place, `evidence/${id}/harmonize`);
    },
  });
  useLeaveWarning(form.isUnsaved);
  return (
    <Form form={form}>
      <Panel
        title="The study"
        description={!source && "Name it here. Its file, steps and decision come next."}
      >
        <StudyFields />
      </Panel>
      <FormFooter label={source ? "Save details" : "Continue to the file"} saved={source && "Saved"} />
    </Form>
  );
}
