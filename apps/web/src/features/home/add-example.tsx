"use client";

import { api } from "@/trpc/client";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { useForm } from "@/ui/use-form";
import { projectPath } from "../shell/paths";

export function AddExample() {
  const form = useForm({
    initial: {},
    submit: async () => projectPath((await api.projects.addExample.mutate()).projectId),
  });
  return (
    <Form form={form}>
      <div>
        <SubmitButton variant="secondary">Add the example project</SubmitButton>
      </div>
      <FormProblems />
    </Form>
  );
}
