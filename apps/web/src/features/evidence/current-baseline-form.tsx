"use client";

import type { BaselineSummary } from "@priorwork/data/steps";
import { setBaselineInput } from "@priorwork/domain/records";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { ButtonLink } from "@/ui/button";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Panel } from "@/ui/panel";
import { useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { type TargetPlace, targetPath } from "../shell/paths";
import { baselineAsFields, typedLinesAt } from "./baseline-entry";
import { BaselineFields } from "./baseline-fields";

type CurrentBaselineProps = { place: TargetPlace; typed: BaselineSummary[]; ofSources: BaselineSummary[] };

export function CurrentBaselineForm({ place, typed, ofSources }: CurrentBaselineProps) {
  const back = targetPath(place, "evidence#balance");
  useHoldPage();
  const form = useForm({
    initial: baselineAsFields("baseline", typed),
    async submit(values) {
      const baseline = typedLinesAt(values, "baseline");
      await api.projects.setBaseline.mutate(checked(setBaselineInput, { ...place, baseline }));
      return back;
    },
  });
  useLeaveWarning(form.isUnsaved);
  return (
    <Form form={form}>
      <Panel
        title="Characteristics"
        description="A line for each mean, such as age, and for each category, such as female."
      >
        <BaselineFields prefix="baseline" counterpart={{ name: "the sources", baseline: ofSources }} />
      </Panel>
      <FormFooter label="Save baseline">
        <ButtonLink href={back} variant="ghost">
          Cancel
        </ButtonLink>
      </FormFooter>
    </Form>
  );
}
