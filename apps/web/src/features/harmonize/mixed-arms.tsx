"use client";

import type { FieldProblem } from "@priorwork/domain/plan";
import { CheckboxField } from "@/ui/form-fields";
import { Notice } from "@/ui/status";
import type { FormValues } from "@/ui/use-form";
import { armColumnsOf, openSuggestions } from "./steps/open-suggestions";
import { useWorkbench } from "./workbench-context";

/** It holds the column's name, so that a confirmation never passes to another column. */
const confirmationOf = (column: string) => `allControls.${column}`;

/** A column of arms that no step has dealt with. */
export function useMixedArms(): string | undefined {
  const { tables, sheet, goal } = useWorkbench();
  return (tables && openSuggestions(tables, sheet.steps, goal))?.flatMap(armColumnsOf)[0];
}

export const unconfirmedArms = (column: string | undefined, values: FormValues): FieldProblem[] =>
  column && !values[confirmationOf(column)]
    ? [
        {
          field: confirmationOf(column),
          message: `Keep one arm of ${column}, or confirm that all are controls.`,
        },
      ]
    : [];

/** Nothing else would show that treated participants are about to be borrowed as controls. */
export function MixedArms({ column }: { column: string }) {
  return (
    <>
      <Notice tone="warning" title="No step keeps one arm" action={<a href="#steps">Go to the steps</a>}>
        {column} has more than one code, and every row that is left would be borrowed as a control.
      </Notice>
      <CheckboxField name={confirmationOf(column)} label={`Every code of ${column} is a control arm`} />
    </>
  );
}
