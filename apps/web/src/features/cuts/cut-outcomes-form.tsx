"use client";

import { CORRECTION_REASON_LABELS, recordCutInput } from "@priorwork/domain/records";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Form } from "@/ui/form";
import { CardsField, DayField, SegmentedField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { field } from "../evidence/source-entry";
import {
  CountedOncePanel,
  Obstacles,
  StatedWindow,
  statementsOf,
  useConclusion,
} from "../harmonize/statements";
import { useSheetForm, useWorkbench } from "../harmonize/workbench-context";
import { targetPath } from "../shell/paths";
import { Footer } from "./cut-forms";
import type { Cut } from "./cut-panel";
import { matchesOf, PlanRules } from "./plan-rules";

const ARMS = optionsOf({ control: "Control", treatment: "Treatment" });

/** Records what the steps give as the cut's outcomes for the target, or as a correction of them. */
export function CutOutcomesForm({ cut }: { cut: Cut }) {
  const { at, target, sheet, saver } = useWorkbench();
  const { editForm } = useSheetForm();
  const [latest] = cut.revisions;
  const isCorrection = Boolean(latest?.outcomes[target.id]);
  const form = useConclusion(async (values, { jobId }) => {
    const typed = {
      ...at,
      ...statementsOf(values, target.definition),
      ...matchesOf(values, target.definition),
      jobId,
      targetHash: target.substanceHash,
      cutoffDate: values[field("cutoffDate")] ?? "",
      arm: values[field("arm")] || null,
      correction: values[field("correction")] || null,
    };
    await api.worksheets.recordCut.mutate(checked(recordCutInput, typed));
    // The next correction needs a reason of its own.
    editForm({ [field("correction")]: null });
    await saver.flush();
    return targetPath(at, "data");
  });
  return (
    <Form form={form}>
      <PlanRules />
      <CountedOncePanel />
      <Panel
        title={isCorrection ? "The correction" : "The outcomes"}
        description={
          isCorrection
            ? "The earlier figures, and any result computed from them, stay on record beside the new ones."
            : "Nothing can be run on this cut until its outcomes for the target are recorded."
        }
      >
        <Obstacles title="The outcomes cannot be recorded yet" />
        <Columns>
          <DayField
            name={field("cutoffDate")}
            label="Data cutoff"
            optional
            hint={latest?.cutoffDate && `Stays ${latest.cutoffDate} if left blank.`}
          />
          <StatedWindow />
          {!sheet.steps.some(({ step }) => step === "split") && (
            <SegmentedField
              name={field("arm")}
              label="Arm of every row"
              hint="For a file with both arms, split by arm instead."
              options={ARMS}
            />
          )}
          <div />
        </Columns>

        {isCorrection && (
          <CardsField
            name={field("correction")}
            label="Reason for the correction"
            options={optionsOf(CORRECTION_REASON_LABELS)}
          />
        )}
      </Panel>
      <Footer place={at} label={isCorrection ? "Record correction" : "Record outcomes"} />
    </Form>
  );
}
