"use client";

import { restrictedColumns } from "@priorwork/domain/harmonization";
import { criteriaOf, MET_BY_ALL, rulesInWords, type TargetDefinition } from "@priorwork/domain/records";
import { SelectField } from "@/ui/form-fields";
import { Columns, Facts } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import type { FormValues } from "@/ui/use-form";
import { field } from "../evidence/source-entry";
import { useWorkbench } from "../harmonize/workbench-context";

const criterionField = (index: number) => field(`criteria.${index}.answer`);

export const matchesOf = (values: FormValues, target: TargetDefinition) => ({
  criteria: criteriaOf(target).map((_, index) => values[criterionField(index)] ?? ""),
  armColumn: values[field("armColumn")] ?? "",
});

/** The rules that a cut's steps must follow, and which restriction applies each criterion. */
export function PlanRules() {
  const { target, evaluated } = useWorkbench();
  const criteria = criteriaOf(target.definition);
  const steps = evaluated?.evaluation.steps ?? [];
  const restrictions = restrictedColumns(steps).map((column) => (
    <option key={column} value={column}>
      The restriction on {column}
    </option>
  ));
  const mayPickArm = restrictions.length > 0 && !steps.some(({ step }) => step === "split");
  return (
    <Panel
      title="The plan's rules"
      description="The steps say where things are in the files. Outcomes are recorded only if they follow these rules."
    >
      <Facts rows={rulesInWords(target.definition)} />
      {(criteria.length > 0 || mayPickArm) && (
        <Columns min="wide">
          {criteria.map((criterion, index) => (
            <SelectField key={index} name={criterionField(index)} label={criterion}>
              <option value="">Choose what applies this</option>
              {restrictions}
              <option value={MET_BY_ALL}>Everyone in the file meets it</option>
            </SelectField>
          ))}
          {mayPickArm && (
            <SelectField name={field("armColumn")} label="What picks the one arm">
              <option value="">Nothing: the file holds only that arm</option>
              {restrictions}
            </SelectField>
          )}
          <div />
        </Columns>
      )}
    </Panel>
  );
}
