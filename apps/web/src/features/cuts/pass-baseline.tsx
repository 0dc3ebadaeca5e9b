"use client";

import type { ColumnPreview } from "@priorwork/data/preview";
import { type Code, codeKey } from "@priorwork/data/steps";
import { passBaselineInput } from "@priorwork/domain/records";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Fragment, useId, useState } from "react";
import type { RouterInputs, RouterOutputs } from "@/server/router";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { QueryProvider } from "@/trpc/provider";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { CheckboxField, SelectField, TextField } from "@/ui/form-fields";
import { Select } from "@/ui/inputs";
import { Notice } from "@/ui/status";
import { type FormState, type FormValues, useForm } from "@/ui/use-form";
import { baselineInWords } from "../evidence/baseline-words";
import { nextPoll } from "../uploads/jobs";
import styles from "./cuts.module.css";
import { LoadFailure } from "../uploads/load-failure";

type Characteristic = RouterOutputs["cuts"]["characteristics"][number];
type PassProps = {
  at: RouterInputs["cuts"]["characteristics"];
  wanted: Characteristic;
  columns: ColumnPreview[];
};

const [OTHER, MISSING] = ["other", "missing"];
const MOST_CODES = 30;

/** Each of the column's codes with its answer: the index of a category, which by default is the one spelled alike. */
function codeAnswers(
  { kind, categories }: Characteristic,
  column: ColumnPreview | undefined,
  values: FormValues,
) {
  const codes = kind === "shares" && column && column.distinct <= MOST_CODES ? column.values : [];
  return codes.flatMap(({ value: code }) => {
    if (code === null) return [];
    const name = `code.${column?.name}.${code}`;
    const alike = categories.findIndex((category) => codeKey(category) === codeKey(code));
    return { code, name, answer: values[name] ?? (alike < 0 ? OTHER : String(alike)) };
  });
}

type CodesProps = { answers: ReturnType<typeof codeAnswers>; categories: Code[]; set: FormState["set"] };

function Codes({ answers, categories, set }: CodesProps) {
  const id = useId();
  return (
    <div className={styles.codes} role="group" aria-label="The file's codes, as the team's categories">
      {answers.map(({ code, name, answer }, index) => (
        <Fragment key={name}>
          <label htmlFor={`${id}-${index}`}>“{code}” in the file is</label>
          <Select id={`${id}-${index}`} value={answer} onChange={({ target }) => set(name, target.value)}>
            {categories.map((category, at) => (
              <option key={at} value={at}>
                {category}
              </option>
            ))}
            <option value={OTHER}>None of these</option>
            <option value={MISSING}>Missing</option>
          </Select>
        </Fragment>
      ))}
    </div>
  );
}

function PassForm({ at, wanted, columns, onDone }: PassProps & { onDone: () => void }) {
  const form: FormState = useForm<FormValues>({
    initial: { column: columns.find(({ name }) => codeKey(name) === codeKey(wanted.name))?.name ?? "" },
    onDone,
    async submit({ atBaseline }) {
      if (!job)
        throw new InputProblems([{ field: "column", message: "Choose the column, and check its summary." }]);
      const typed = { ...at, jobId: job.id, atBaseline: Boolean(atBaseline) };
      await api.cuts.passBaseline.mutate(checked(passBaselineInput, typed));
    },
  });
  const column = columns.find(({ name }) => name === form.values.column);
  const answers = codeAnswers(wanted, column, form.values);
  const request = column && {
    ...at,
    characteristic: wanted.name,
    column: column.name,
    categories: answers.flatMap(({ code, answer }) => {
      const category = wanted.categories[Number(answer)];
      return category === undefined ? [] : { code, category };
    }),
    missing: [
      ...answers.filter(({ answer }) => answer === MISSING).map(({ code }) => code),
      ...(form.values.missing ?? "").split(",").flatMap((code) => code.trim() || []),
    ],
  };
  const { data: job, error } = useQuery({
    queryKey: ["baseline", request],
    queryFn: request ? () => api.cuts.previewBaseline.mutate(request) : skipToken,
    refetchInterval: ({ state }) => nextPoll(state.data),
    // The server keeps only the latest summary.
    gcTime: 0,
  });
  const summary = job?.result?.summary;
  const refusal = job?.result?.refusal ?? job?.message;
  return (
    <Form form={form}>
      <SelectField
        name="column"
        label="Column"
        hint="Of the main file. For one in a joined file, make that the main one."
      >
        <option value="">Choose a column</option>
        {columns.map(({ name, label }) => (
          <option key={name} value={name}>
            {label && label !== name ? `${name} · ${label}` : name}
          </option>
        ))}
      </SelectField>
      {answers.length > 0 && !refusal && (
        <Codes answers={answers} categories={wanted.categories} set={form.set} />
      )}
      {wanted.kind === "mean" && (
        <TextField name="missing" label="Codes for missing" optional hint="Such as 999, NA." />
      )}
      <LoadFailure title="The summary cannot be shown" error={error} />
      {column && !error && (
        <Notice
          role="status"
          tone={refusal ? "danger" : "accent"}
          title={refusal ? "This column cannot be passed on" : "The team will see this"}
        >
          {refusal ?? (summary ? `${summary.name}. ${baselineInWords(summary)}` : "Working it out.")}
        </Notice>
      )}
      <CheckboxField
        name="atBaseline"
        label="This was known before randomization"
        hint="What has been passed on cannot be taken back."
      />
      <FormProblems />
      <DialogActions>
        <SubmitButton>Pass on</SubmitButton>
      </DialogActions>
    </Form>
  );
}

export function PassBaseline(props: PassProps) {
  const [open, setOpen] = useState(false);
  const { name, passed } = props.wanted;
  return (
    <Dialog
      title={`Pass on ${name}`}
      description="The summary is over every participant in the main file, both arms together, whatever the steps leave out. The team can also weight the history by the columns that you pass on. That shows how they go together, and nothing of outcomes or arms."
      trigger={
        <Button size="sm" aria-label={`Pass on ${name}`}>
          {passed ? "Pass on again" : "Pass on"}
        </Button>
      }
      open={open}
      onOpenChange={setOpen}
    >
      <QueryProvider>
        <PassForm {...props} onDone={() => setOpen(false)} />
      </QueryProvider>
    </Dialog>
  );
}
