"use client";

import { api } from "@/trpc/client";
import { Form, FormFooter } from "@/ui/form";
import { SelectField } from "@/ui/form-fields";
import { useForm } from "@/ui/use-form";
import type { TargetPlace } from "../shell/paths";
import { versionPath } from "./version-list";

type RunOnCutProps = {
  place: TargetPlace;
  number: number;
  cuts: { id: string; name: string; sealed: boolean }[];
};

export function RunOnCut({ place, number, cuts }: RunOnCutProps) {
  const form = useForm({
    initial: { cutId: cuts.at(-1)?.id ?? "" },
    async submit({ cutId }) {
      const { runId } = await api.analysis.runVersion.mutate({ ...place, number, cutId });
      return versionPath(place, number, runId);
    },
  });
  return (
    <Form form={form}>
      <SelectField name="cutId" label="Run it on another cut">
        {cuts.map(({ id, name, sealed }) => (
          <option key={id} value={id}>
            {sealed ? `${name} (sealed)` : name}
          </option>
        ))}
      </SelectField>
      <FormFooter label="Run and store" />
    </Form>
  );
}
