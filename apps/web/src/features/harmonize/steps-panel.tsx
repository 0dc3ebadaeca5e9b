"use client";

import { suggestSteps } from "@priorwork/data/steps";
import { readWindow, timelineOf } from "@priorwork/domain/records";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { ColumnSelect } from "./steps/column-select";
import { columnsAfter, type Tables } from "./steps/columns";
import { StepList } from "./steps/step-list";
import styles from "./steps/steps.module.css";
import { useWorkbench } from "./workbench-context";

export function StepsPanel({ tables }: { tables: Tables }) {
  const { at, target, sheet, edit, evaluated, mayEdit } = useWorkbench();
  const { endpoint, cutoff } = target.definition;
  const time = readWindow(cutoff);
  const window = time && "value" in time ? { cutoff: time.value, unit: time.unit } : undefined;
  const usual = mayEdit && !sheet.participant && suggestSteps(tables.main).participant;
  return (
    <Panel
      id="steps"
      flush
      title="Steps"
      description="They run in this order, from the file to the target's outcome."
    >
      <div className={styles.participant}>
        <Field
          label="Participant identifier"
          hint="Finds anyone who is counted twice, here or in another source."
          error={evaluated?.evaluation.refusal.find(({ path }) => path === "participant")?.message}
        >
          <Row>
            <ColumnSelect
              columns={columnsAfter(sheet.steps, tables)}
              value={sheet.participant}
              disabled={!mayEdit}
              onChange={(event) => edit({ participant: event.target.value })}
            />
            {usual && <Button onClick={() => edit({ participant: usual })}>Use {usual}</Button>}
          </Row>
        </Field>
      </div>
      <StepList
        tables={tables}
        goal={{ endpoint, window, timeline: timelineOf(target.definition), byArm: Boolean(at.cutId) }}
      />
    </Panel>
  );
}
