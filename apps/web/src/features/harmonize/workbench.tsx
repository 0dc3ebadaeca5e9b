"use client";

import { type ReactNode, useEffect, useEffectEvent } from "react";
import { QueryProvider } from "@/trpc/provider";
import { PageHeader, Stack } from "@/ui/layout";
import { LoadFailure } from "../uploads/load-failure";
import { BaselinePanel } from "./baseline-panel";
import { FilesPanel } from "./files-panel";
import { FlowColumn } from "./flow/flow-column";
import styles from "./harmonize.module.css";
import { Reconciliation } from "./reconciliation";
import { Saving } from "./saving";
import { StepsPanel } from "./steps-panel";
import { SurvivalPanel } from "./survival-panel";
import { useWorkbenchState, WorkbenchContext, type WorkbenchProps } from "./workbench-context";

type Slots = {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  notices?: ReactNode;
  /** What is on record, for when a purge has left nothing to run the steps on. */
  record?: ReactNode;
  /** What the steps lead to: a decision, or a cut's outcomes. */
  children: ReactNode;
};

function Bench({ title, description, actions, notices, record, children, ...props }: WorkbenchProps & Slots) {
  const workbench = useWorkbenchState(props);
  const { target, sheet, mayEdit, files, tables, failure, isBlocked, refresh } = workbench;

  const readings = files.map(({ job, status }) => `${job?.id} ${status}`).join();
  const followReadings = useEffectEvent(() => void refresh());
  useEffect(() => followReadings(), [readings]);

  return (
    <WorkbenchContext value={workbench}>
      <PageHeader
        {...{ title, description }}
        eyebrow={target.definition.name}
        actions={
          <>
            {mayEdit && sheet.fileId && <Saving />}
            {actions}
          </>
        }
      />
      {notices}
      {!isBlocked && <LoadFailure title="This page may be out of date" error={failure} />}
      <FilesPanel />
      {tables && (
        <>
          <div className={styles.bench}>
            <Stack>
              <StepsPanel tables={tables} />
              <SurvivalPanel />
              <BaselinePanel tables={tables} />
            </Stack>
            <Stack gap={3} className={styles.aside}>
              <FlowColumn rowCount={tables.main.rowCount} />
              <Reconciliation />
            </Stack>
          </div>
          <Stack id="conclusion">{children}</Stack>
        </>
      )}
      {!sheet.fileId && record}
    </WorkbenchContext>
  );
}

/** Files, steps and their participant flow. The same serves a source and a data cut. */
export const Workbench = (props: WorkbenchProps & Slots) => (
  <QueryProvider>
    <Bench {...props} />
  </QueryProvider>
);
