"use client";

import type { Goal } from "@priorwork/data/steps";
import type { Evaluation } from "@priorwork/domain/harmonization";
import type { DraftPatch } from "@priorwork/domain/plan";
import { readWindow, timelineOf, timeUnitIn } from "@priorwork/domain/records";
import type { Problem } from "@priorwork/stats/schema";
import { createContext, use, useMemo, useState } from "react";
import type { Project, Target } from "../shell/load";
import { useFiles } from "../uploads/use-files";
import { obstaclesOf } from "./obstacles";
import { formFields, formOf, type Inputs, toFields } from "./sheet-fields";
import type { Tables } from "./steps/columns";
import { type At, type Stored, useDraftPart, useSavedSheet } from "./use-saved-sheet";

export type WorkbenchProps = { project: Project; target: Target; at: At; initial: Stored };

/** The latest evaluation to have arrived, with the inputs that it is of. */
export type Evaluated = { jobId: string; evaluation: Evaluation; inputs: string; obstacles: Problem[] };

function goalOf({ definition }: Target, at: At): Goal {
  const time = readWindow(definition.cutoff);
  return {
    endpoint: definition.endpoint,
    byArm: Boolean(at.cutId),
    window: time && "value" in time ? { cutoff: time.value, unit: time.unit } : undefined,
    timeline: timelineOf(definition),
    exposureUnit: timeUnitIn(definition.unit),
  };
}

/** A source's or a cut's files and steps for one target, and what the worker last made of them. */
export function useWorkbenchState({ project, target, at, initial }: WorkbenchProps) {
  const saved = useSavedSheet(at, initial);
  const { stored, storedInputs, inputs, saver } = saved;
  const sheet = useMemo((): Inputs => JSON.parse(inputs), [inputs]);

  const { job } = stored;
  const [latest, setLatest] = useState<Evaluated>();
  if (job?.result && (job.id !== latest?.jobId || storedInputs !== latest.inputs)) {
    setLatest({
      jobId: job.id,
      evaluation: job.result,
      inputs: storedInputs,
      obstacles: obstaclesOf(target.definition, job.result, Boolean(at.cutId)),
    });
  }

  const usedIds = [sheet.fileId ?? [], sheet.tables.map(({ fileId }) => fileId)].flat();
  const { files, failure } = useFiles(project.id, [...new Set(usedIds)]);
  const fileOfTable = (table: string | null) => {
    const fileId = table === null ? sheet.fileId : sheet.tables.find(({ name }) => name === table)?.fileId;
    return files.find(({ id }) => id === fileId);
  };
  const tableOf = (name: string | null) => {
    const file = fileOfTable(name);
    return (
      file?.preview && { fileId: file.id, columns: file.preview.columns, rowCount: file.preview.rowCount }
    );
  };
  const main = tableOf(null);
  const others = Object.fromEntries(sheet.tables.map(({ name }) => [name, tableOf(name)]));
  const tables: Tables | undefined = main && { main, others };

  // Another file's flow would only mislead.
  const evaluated = latest?.evaluation.files.every(({ id }) => usedIds.includes(id)) ? latest : undefined;

  return {
    ...saved,
    project,
    target,
    at,
    goal: goalOf(target, at),
    sheet,
    tables,
    mayEdit: stored.mayEdit,
    files,
    failure: saved.failure ?? failure,
    fileOfTable,
    evaluated,
    isCurrent: evaluated?.inputs === inputs && evaluated.jobId === job?.id,
    edit: (patch: Partial<Inputs>) => saver.edit(toFields(patch)),
  };
}

export type Workbench = ReturnType<typeof useWorkbenchState>;

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error("This belongs inside a workbench.");
  return workbench;
}

/** What is typed beside the steps: findings, reasons and published figures. It is saved with them. */
export function useSheetForm() {
  const { saver } = useWorkbench();
  const form = formOf(useDraftPart(saver, ({ fields }) => fields));
  return { form, editForm: (patch: DraftPatch) => saver.edit(formFields(patch)) };
}
