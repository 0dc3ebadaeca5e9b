"use client";

import { Field } from "@/ui/field";
import { Panel } from "@/ui/panel";
import { ColumnSelect } from "./steps/column-select";
import { columnsAfter, type Tables } from "./steps/columns";
import { StepList } from "./steps/step-list";
import styles from "./steps/steps.module.css";
import { useWorkbench } from "./workbench-context";

export function StepsPanel({ tables }: { tables: Tables }) {
  const { at, goal, sheet, edit, evaluated, mayEdit } = useWorkbench();
  return (
    <Panel
      id="steps"
      flush
      title="Steps"
      description="They run in order: first keep the rows that belong, then say what the outcome is."
    >
      <div className={styles.participant}>
        <Field
          label="Participant identifier"
          hint="Finds anyone who is counted twice, here or in another source."
          error={evaluated?.evaluation.refusal.find(({ path }) => path === "participant")?.message}
        >
          <ColumnSelect
            columns={columnsAfter(sheet.steps, tables)}
            value={sheet.participant}
            blank="None"
            disabled={!mayEdit}
            onChange={(event) => edit({ participant: event.target.value })}
          />
        </Field>
      </div>
      <StepList tables={tables} goal={goal} />
      {mayEdit && evaluated?.obstacles.length === 0 && (
        <a href="#conclusion" className={styles.onward}>
          Go on to the {at.cutId ? "outcomes" : "checks"}
        </a>
      )}
    </Panel>
  );
}
