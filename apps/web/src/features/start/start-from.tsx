import type { DraftFields, PlanContext } from "@priorwork/domain/plan";
import { templatePatch, templatesFor } from "@priorwork/domain/starts";
import { useState } from "react";
import { InputProblems } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Segmented } from "@/ui/choices";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { CardsField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { type FormValues, useForm } from "@/ui/use-form";
import type { TargetPlace } from "../shell/paths";
import { FromVersion } from "./from-version";
import type { Start } from "./start";

type StartFromProps = {
  place: TargetPlace;
  fields: DraftFields;
  context: PlanContext;
  onStart: (start: Start) => void;
};

const KINDS = [
  { value: "template", label: "A template" },
  { value: "version", label: "A saved analysis" },
];

function FromTemplate({ fields, context, onStart }: StartFromProps) {
  const templates = templatesFor(fields, context);
  const form = useForm<FormValues>({
    initial: {},
    async submit(values) {
      const template = templates.find(({ id }) => id === values.template);
      if (!template) throw new InputProblems([{ field: "template", message: "Choose a template." }]);
      onStart({ patch: templatePatch(fields, template), title: template.label, notes: [] });
    },
  });
  const options = templates.map(({ id, label, suits, closed }) => ({
    value: id,
    label,
    description: closed ?? suits,
    disabled: closed !== undefined,
  }));
  return (
    <Form form={form}>
      <CardsField name="template" label="Template" hideLabel options={options} />
      <Muted>
        It replaces the borrowing prior and its reasons. The sources, success rule, scenarios and design stay.
      </Muted>
      <FormProblems />
      <DialogActions>
        <SubmitButton>Use this template</SubmitButton>
      </DialogActions>
    </Form>
  );
}

export function StartFrom({ onStart, ...draft }: StartFromProps) {
  const [open, setOpen] = useState(false);
  const [kind, setKind] = useState("template");
  const Choice = kind === "template" ? FromTemplate : FromVersion;
  return (
    <Dialog
      title="Start from"
      description="Changes the draft, in one step that you can undo. Saved versions stay as they are."
      trigger={<Button>Start from…</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      <Segmented aria-label="Kind of start" options={KINDS} value={kind} onValueChange={setKind} />
      <Choice
        {...draft}
        onStart={(start) => {
          onStart(start);
          setOpen(false);
        }}
      />
    </Dialog>
  );
}
