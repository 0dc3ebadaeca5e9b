"use client";

import type { Summaries, SummaryColumns } from "@priorwork/data/preview";
import { countOf } from "@priorwork/data/steps";
import type { ReadOptions } from "@priorwork/data/table";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/trpc/client";
import { InputProblems, problemsOf } from "@/trpc/problems";
import { Button, ButtonLink } from "@/ui/button";
import { Segmented } from "@/ui/choices";
import { Field } from "@/ui/field";
import { Form, FormFooter } from "@/ui/form";
import { useHoldPage } from "@/ui/hold-page";
import { Textarea } from "@/ui/inputs";
import { Columns } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import type { Target } from "../../shell/load";
import { type TargetPlace, targetPath } from "../../shell/paths";
import { BriefChecks } from "../../start/brief-checks";
import { atBriefField, briefJudgement, matchesAll, USUAL_REASON } from "../../start/brief-judgement";
import { QuestionForm } from "../../uploads/question-form";
import { useFiles } from "../../uploads/use-files";
import styles from "../evidence.module.css";
import { WindowField } from "../window-field";
import { ColumnChoices, RowProblems, RowsRead } from "./import-preview";
import { layoutInWords, summaryFields } from "./summary-fields";
import { TableFile } from "./table-file";

const WAYS = [
  { value: "paste", label: "Paste" },
  { value: "upload", label: "Upload" },
] as const;

const PAUSE_MS = 250;

/** Waits for a pause in the typing: a newer input cancels this one before it is sent. */
function usePreview(input: Parameters<typeof api.sources.previewImport.mutate>[0] | undefined) {
  return useQuery({
    queryKey: ["import", input],
    enabled: Boolean(input),
    placeholderData: input && keepPreviousData,
    retry: false,
    gcTime: 0,
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return input && api.sources.previewImport.mutate(input, { signal });
    },
  });
}

function submitLabel({ sources, problems }: Summaries, borrows: boolean) {
  const what = problems.length > 0 ? "the sources" : countOf(sources.length, "source");
  return `Add ${what}${borrows ? " and borrow" : ""}`;
}

export function ImportForm({
  place,
  target: { definition, substanceHash },
}: {
  place: TargetPlace;
  target: Target;
}) {
  const [way, setWay] = useState<"paste" | "upload">("paste");
  const [text, setText] = useState("");
  const [read, setRead] = useState<ReadOptions>({});
  const [fileIds, setFileIds] = useState<string[]>([]);
  const opening = useFiles(place.projectId, fileIds);
  const [file] = opening.files;
  // Choices of columns hold for the table that they were made for.
  const [chosen, setChosen] = useState<Record<string, SummaryColumns>>({});
  const tableKey = (way === "paste" ? text.trimStart().split("\n", 1)[0] : file?.id) ?? "";
  const columns = chosen[tableKey];

  const table =
    way === "paste"
      ? text.trim() && { text, read }
      : file?.reading && { fileId: file.id, read: file.choices };
  const input = table ? { ...place, targetHash: substanceHash, ...table, columns } : undefined;
  const preview = usePreview(input);
  const { question, summaries } = preview.data ?? {};
  const failure = preview.error ? problemsOf(preview.error)[0]?.message : undefined;

  const { endpoint } = definition;
  const borrows = (values: FormValues) => matchesAll(values, endpoint);
  const evidence = targetPath(place, "evidence");
  useHoldPage();
  const form = useForm<FormValues>({
    initial: USUAL_REASON,
    async submit(values) {
      // Nobody adds rows that they have not seen.
      if (!input || preview.isPlaceholderData || summaries?.problems.length) {
        const message = preview.isPlaceholderData
          ? "The table has just changed. Check it, and try again."
          : "Correct the problems above first: every row is added, or none.";
        throw new InputProblems([{ field: "", message }]);
      }
      const harmonization = briefJudgement(values, endpoint, borrows(values));
      await api.sources.import
        .mutate({ ...input, window: values.window, harmonization })
        .catch((error: unknown) => {
          throw new InputProblems(problemsOf(error).map(atBriefField));
        });
      return evidence;
    },
  });
  useLeaveWarning(Boolean(text.trim() || file) && !form.saved);

  const headings = summaryFields(definition).map(({ label }) => label);
  return (
    <>
      <Panel
        title="The table"
        description={layoutInWords(definition)}
        actions={
          <Segmented aria-label="How to add the table" options={WAYS} value={way} onValueChange={setWay} />
        }
      >
        {way === "paste" ? (
          <Field label="Cells copied from a spreadsheet" error={failure} hint={summaries?.notes.join(" ")}>
            <Textarea
              className={styles.pasted}
              wrap="off"
              spellCheck={false}
              placeholder={headings.join("\t")}
              value={text}
              onChange={(event) => setText(event.target.value)}
              onPaste={() => setRead({})}
            />
          </Field>
        ) : (
          <TableFile
            projectId={place.projectId}
            file={file}
            isSent={fileIds.length > 0}
            failure={opening.failure}
            onChange={setFileIds}
          />
        )}
        {way === "upload" && failure && (
          <Notice tone="danger" role="alert">
            {failure}
          </Notice>
        )}
        {way === "paste" && Object.keys(read).length > 0 && (
          <div>
            <Button size="sm" onClick={() => setRead({})}>
              Change my answers on how to read it
            </Button>
          </div>
        )}
        {question && (
          <QuestionForm question={question} onAnswer={(answer) => setRead({ ...read, ...answer })} />
        )}
      </Panel>
      {summaries && (
        <Form form={form} aria-busy={preview.isPlaceholderData}>
          <ColumnChoices
            summaries={{ ...summaries, columns: { ...summaries.columns, ...columns } }}
            measure={definition}
            onChoose={(choice) => setChosen({ ...chosen, [tableKey]: { ...columns, ...choice } })}
          />
          <RowProblems
            problems={summaries.problems}
            advice={way === "paste" ? "Edit the pasted table above." : "Edit the file, and choose it again."}
          />
          <RowsRead summaries={summaries} measure={definition} />
          <BriefChecks
            endpoint={endpoint}
            description="Record here only what holds for every study in the table. Leave the checks blank to decide each study on its own form."
          >
            <Columns min="wide">
              <WindowField
                name="window"
                value={form.values.window}
                target={definition}
                optional={!borrows(form.values)}
              />
              <div />
            </Columns>
          </BriefChecks>
          <FormFooter label={submitLabel(summaries, borrows(form.values))}>
            <ButtonLink href={evidence} variant="ghost">
              Cancel
            </ButtonLink>
          </FormFooter>
        </Form>
      )}
    </>
  );
}
