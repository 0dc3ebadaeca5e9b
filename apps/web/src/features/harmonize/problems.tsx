"use client";

import { applyEdit, countOf, type ProblemCode, STEP_LIMITS, type WayOut } from "@priorwork/data/steps";
import type { Evaluation } from "@priorwork/domain/harmonization";
import { ROWS_PER_PAGE } from "@priorwork/domain/records";
import { Refusal } from "@priorwork/stats/schema";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form, FormProblems, SubmitButton } from "@/ui/form";
import { CardsField, TextareaField } from "@/ui/form-fields";
import { Muted, Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { CellsTable } from "../uploads/cells-table";
import { isPending, nextPoll } from "../uploads/jobs";
import { LoadFailure } from "../uploads/load-failure";
import { Progress } from "../uploads/progress";
import { formatCount } from "../uploads/file-words";
import { useWorkbench } from "./workbench-context";

type Cause = Evaluation["problems"][number]["causes"][number];
/** `place` is where it stands in the evaluation, which is how its rows are asked for. */
export type Found = {
  code: ProblemCode;
  title: string;
  cause: Cause;
  place: { problem: number; cause: number };
};

/** What "no outcome yet" needs is the next step, which is no problem with the data. */
export const foundIn = ({ problems }: Evaluation): Found[] =>
  problems.flatMap(({ code, title, causes }, problem) =>
    code === "noOutcome"
      ? []
      : causes.map((cause, index) => ({ code, title, cause, place: { problem, cause: index } })),
  );

const NAMED_VALUES = 5;

function valuesInWords({ values, distinct }: Cause): string {
  if (values.every(({ value }) => value === null)) return "";
  const named = values
    .slice(0, NAMED_VALUES)
    .map(({ value, count }) => `${value === null ? "blank" : `“${value}”`} (${formatCount(count)})`);
  const more = distinct - named.length;
  return ` Found: ${named.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}.`;
}

function Rows({ cause, place }: Found) {
  const { at, evaluated, fileOfTable } = useWorkbench();
  const [offset, setOffset] = useState(0);
  const input = { ...at, ...place, jobId: evaluated?.jobId ?? "", offset };
  const { data: job, error } = useQuery({
    queryKey: ["problemRows", input],
    queryFn: () => api.worksheets.rows.mutate(input),
    refetchInterval: ({ state }) => nextPoll(state.data),
    placeholderData: keepPreviousData,
  });
  // The page before stays until the next has come, so that the dialog keeps its size.
  const [page, setPage] = useState(job?.result);
  if (job?.result && job.result !== page) setPage(job.result);

  if (error) return <LoadFailure title="The rows cannot be shown" error={error} />;
  if (job?.state === "failed") return <Notice tone="danger">{job.message}</Notice>;
  if (!page) return <Progress label="Finding the rows" />;
  const file = fileOfTable(cause.table);
  const last = Math.min(offset + ROWS_PER_PAGE, page.total);
  return (
    <Stack gap={2} aria-busy={isPending(job)}>
      <CellsTable
        label="Rows with this problem"
        rowUnit={file?.preview?.rowUnit ?? "row"}
        columns={page.columns}
        rows={page.rows.map(({ line, cells }) => ({ number: line, cells }))}
        marked={cause.column}
      />
      <Row>
        <Muted role="status" style={{ flex: 1 }}>
          {isPending(job) ? "Finding" : "Showing"} {formatCount(offset + 1)} to {formatCount(last)} of{" "}
          {formatCount(page.total)}, numbered as in {file?.name}.
        </Muted>
        {page.total > ROWS_PER_PAGE && (
          <>
            <Button size="sm" disabled={offset === 0} onClick={() => setOffset(offset - ROWS_PER_PAGE)}>
              Previous
            </Button>
            <Button size="sm" disabled={last === page.total} onClick={() => setOffset(last)}>
              Next
            </Button>
          </>
        )}
      </Row>
    </Stack>
  );
}

const refuse = (message: string) => new InputProblems([{ field: "", message }]);

function WaysOut({ ways, onDone }: { ways: WayOut[]; onDone: () => void }) {
  const { evaluated, isCurrent, sheet, edit } = useWorkbench();
  const form = useForm<FormValues>({
    initial: {},
    onDone,
    async submit({ way, reason = "" }) {
      const chosen = ways.find(({ label }) => label === way)?.edit;
      const missing = [
        ...(chosen ? [] : [{ field: "way", message: "Choose a way out." }]),
        ...(reason.trim()
          ? []
          : [{ field: "reason", message: "Give the reason. It goes on record with the step." }]),
      ];
      if (!chosen || missing.length > 0) throw new InputProblems(missing);
      if (!evaluated || !isCurrent) throw refuse("The steps are still running. Try again in a moment.");
      const { steps } = evaluated.evaluation;
      try {
        edit({ steps: [...applyEdit(steps, chosen, reason), ...sheet.steps.slice(steps.length)] });
      } catch (error) {
        throw error instanceof Refusal ? refuse(error.message) : error;
      }
    },
  });
  return (
    <Form form={form}>
      <CardsField
        name="way"
        label="Ways out"
        options={ways.map(({ label, caution }) => ({ value: label, label, description: caution }))}
      />
      <TextareaField name="reason" label="Reason" rows={1} maxLength={STEP_LIMITS.reasonLength} />
      <FormProblems />
      <DialogActions>
        <SubmitButton>Apply and record</SubmitButton>
      </DialogActions>
    </Form>
  );
}

/** A problem, with its rows and its ways out one press away. */
export function ProblemNotice(found: Found) {
  const { mayEdit } = useWorkbench();
  const [isOpen, setOpen] = useState(false);
  const { code, title, cause } = found;
  const ways = cause.waysOut.filter(({ edit }) => edit);
  const advice = cause.waysOut.find(({ edit }) => !edit)?.label;
  const message = cause.message + (code === "followUpTooShort" ? "" : valuesInWords(cause));
  if (cause.count === 0) {
    return (
      <Notice tone="warning" title={title}>
        {message} {advice && `${advice}.`}
      </Notice>
    );
  }
  const canChoose = mayEdit && ways.length > 0;
  return (
    <Notice
      tone="warning"
      title={title}
      action={
        <Dialog
          wide
          title={title}
          description={message}
          open={isOpen}
          onOpenChange={setOpen}
          trigger={<Button size="sm">Review {countOf(cause.count, "row")}</Button>}
        >
          <Rows {...found} />
          {advice && <Notice title={canChoose ? "Consider first" : "What to do"}>{advice}.</Notice>}
          {canChoose && <WaysOut ways={ways} onDone={() => setOpen(false)} />}
        </Dialog>
      }
    >
      {message}
    </Notice>
  );
}
