"use client";

import { stepInWords, stepTitle } from "@priorwork/data/steps";
import { useLeaveWarning } from "@/ui/use-leave-warning";
import { SaveState, SaveTrouble } from "../analysis/save-state";
import { checkStep, type TypedStep } from "./steps/typed-step";
import { useDraftPart } from "./use-saved-sheet";
import { useWorkbench } from "./workbench-context";

function stepsInWords(json: string | null): string {
  const steps: TypedStep[] = JSON.parse(json ?? "[]");
  const lines = steps.map((typed, index) => {
    const { step } = checkStep(typed);
    return `${index + 1}. ${step ? stepInWords(step) : stepTitle(typed)} ${step?.reason ?? ""}`;
  });
  return lines.join("\n");
}

/** Whether the worksheet is saved, and what to do if it cannot be. */
export function Saving() {
  const { saver, isBlocked } = useWorkbench();
  const draft = useDraftPart(saver, (whole) => whole);
  useLeaveWarning(isBlocked);
  const clashes = draft.clashes.map(({ field, mine, theirs }) =>
    field === "steps"
      ? { field, mine: stepsInWords(mine), theirs: stepsInWords(theirs) }
      : { field, mine, theirs },
  );
  return (
    <>
      <SaveState {...draft} />
      <SaveTrouble draft={{ ...draft, clashes }} settle={saver.settle} />
    </>
  );
}
