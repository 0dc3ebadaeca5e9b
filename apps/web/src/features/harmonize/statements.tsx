"use client";

import type { Evaluation } from "@priorwork/domain/harmonization";
import type { Measure } from "@priorwork/domain/plan";
import { problemsUnder, publishedAs, type Statements } from "@priorwork/domain/records";
import type { ReactNode } from "react";
import { InputProblems, problemsOf } from "@/trpc/problems";
import { useFormState } from "@/ui/form";
import { TextareaField } from "@/ui/form-fields";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";
import { typedFiguresAt } from "../evidence/figure-fields";
import { field } from "../evidence/source-entry";
import { WindowField } from "../evidence/window-field";
import { obstaclesInWords, whatIsUnfinished } from "./obstacles";
import { foundIn } from "./problems";
import { useSheetForm, useWorkbench } from "./workbench-context";

const DISTINCT = field("distinctFrom.");
/** Judgements, as against the evidence that was typed for them. */
const JUDGED = /\.(verdict|step|answer|decision)$/;

export const publishedMeasure = (measure: Measure): Measure => ({
  ...measure,
  endpoint: publishedAs(measure.endpoint),
});

export function statementsOf(values: FormValues, measure: Measure): Statements {
  const text = (path: string) => values[field(path)]?.trim() ?? "";
  const distinct = Object.entries(values).filter(([name]) => name.startsWith(DISTINCT));
  return {
    window: text("window"),
    published: typedFiguresAt(values, field("published"), publishedMeasure(measure)),
    discrepancy: text("discrepancy"),
    whyNoParticipant: text("whyNoParticipant"),
    distinctFrom: Object.fromEntries(distinct.map(([name, reason]) => [name.slice(DISTINCT.length), reason])),
  };
}

type Conclude = (values: FormValues, shown: { jobId: string; evaluation: Evaluation }) => Promise<string>;

/** A form whose values are saved with the worksheet, and that concludes from the evaluation on show. */
export function useConclusion(conclude: Conclude) {
  const { target, evaluated, isCurrent, saver } = useWorkbench();
  const { form, editForm } = useSheetForm();
  // Judgements made against an earlier definition of the target must be made again.
  const lapsed =
    form.targetHash === target.substanceHash ? [] : Object.keys(form).filter((name) => JUDGED.test(name));
  const cleared = Object.fromEntries(lapsed.map((name) => [name, ""]));
  return useForm<FormValues>({
    initial: { ...form, ...cleared },
    onSet: (name, value) => editForm({ ...cleared, targetHash: target.substanceHash, [name]: value }),
    async submit(values) {
      if (!evaluated || !isCurrent) {
        throw new InputProblems([
          { field: "", message: "The flow is out of date. Try again once it has caught up." },
        ]);
      }
      await saver.flush();
      return conclude(values, evaluated).catch((error: unknown) => {
        throw new InputProblems(problemsUnder("harmonization", problemsOf(error)));
      });
    },
  });
}

/** What in the steps stands in the way of concluding. */
export function Obstacles({ title, children }: { title: string; children?: ReactNode }) {
  const { evaluation, obstacles = [] } = useWorkbench().evaluated ?? {};
  if (!evaluation || obstacles.length === 0) return null;
  const unfinished = whatIsUnfinished(evaluation);
  const place = foundIn(evaluation).length > 0 ? "#first-problem" : "#steps";
  return (
    <Notice tone="warning" title={title} action={<a href={place}>Go to the steps</a>}>
      {unfinished ?? obstaclesInWords(obstacles)} {children}
    </Notice>
  );
}

/** When the outcome was assessed, unless a step says so. */
export function StatedWindow() {
  const { target, sheet } = useWorkbench();
  const { values } = useFormState();
  const { definition } = target;
  if (definition.endpoint === "timeToEvent" || sheet.steps.some(({ step }) => step === "window")) return null;
  return <WindowField name={field("window")} value={values[field("window")]} target={definition} />;
}

/** What must be said where the file alone cannot show that nobody counts twice. */
export function CountedOncePanel() {
  const { sheet } = useWorkbench();
  const { values, problems } = useFormState();
  const names = [...Object.keys(values), ...problems.map((problem) => problem.field)];
  const asked = [...new Set(names.filter((name) => name.startsWith(DISTINCT)))].toSorted();
  if (sheet.participant && asked.length === 0) return null;
  return (
    <Panel title="Counted once">
      {!sheet.participant && (
        <TextareaField
          name={field("whyNoParticipant")}
          label="Why nobody is counted twice"
          hint="The steps have no participant identifier, so the file cannot show this itself."
          rows={1}
        />
      )}
      {asked.map((name) => (
        <TextareaField key={name} name={name} label="Why these are different people" rows={1} />
      ))}
    </Panel>
  );
}
