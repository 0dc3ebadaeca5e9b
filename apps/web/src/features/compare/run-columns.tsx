"use client";

import { columnName, type MatrixColumn } from "@priorwork/domain/compare";
import { api } from "@/trpc/client";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { useForm } from "@/ui/use-form";
import type { TargetPlace } from "../shell/paths";

export function RunColumns({ place, columns }: { place: TargetPlace; columns: MatrixColumn[] }) {
  const form = useForm({
    initial: {},
    async submit() {
      for (const { version, cut } of columns) {
        if (cut) await api.analysis.runVersion.mutate({ ...place, number: version, cutId: cut.id });
      }
    },
  });
  const [only] = columns.length === 1 ? columns : [];
  return (
    <Form form={form}>
      <SubmitButton variant="secondary" size="sm" aria-label={only && `Run ${columnName(only)}`}>
        {only ? "Run" : `Run the ${columns.length} missing`}
      </SubmitButton>
      <FormProblems />
    </Form>
  );
}
