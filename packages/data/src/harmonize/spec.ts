import { listOf, parseOrRefuse, record } from "@priorwork/stats/schema";
import { z } from "zod";
import { readOptionsSchema } from "../table";
import { type Step, stepSchema } from "./kinds";
import { name, STEP_LIMITS, text } from "./schema-parts";
import type { Edit } from "./types";

const specFields = { participant: name.optional(), steps: listOf(stepSchema, STEP_LIMITS.steps) };
const dataFields = {
  data: text(4_096).min(1, { error: "a file's path" }),
  read: readOptionsSchema.optional(),
};

export const specSchema = record(specFields);
export const fileSchema = record({
  ...dataFields,
  tables: z.record(name, record(dataFields), { error: "an object that names each table" }).optional(),
  ...specFields,
});

/** The steps, and the column that identifies a participant. */
export type HarmonizationSpec = z.output<typeof specSchema>;
/** The same, with the paths of its data files and the choices for reading them. */
export type HarmonizationFile = z.output<typeof fileSchema>;

export const parseSpec = (input: unknown): HarmonizationSpec => parseOrRefuse(specSchema, input);
export const parseHarmonizationFile = (input: unknown): HarmonizationFile => parseOrRefuse(fileSchema, input);

/** The step that an edit leads to, unchecked. */
export function editedStep(steps: Step[], edit: Edit): { step?: string; reason?: string } {
  if (edit.action === "restrict") return { step: "restrict", ...edit.rule };
  const step = steps[edit.step];
  if (edit.action === "choose") return { ...step, [edit.field]: edit.choice };
  const withCodes = (holder: object = {}) => ({
    ...holder,
    [edit.field]: [Reflect.get(holder, edit.field) ?? [], edit.codes].flat(),
  });
  if (step?.step !== "composite" || edit.component === undefined) return withCodes(step);
  const components = step.components.map((part, index) =>
    index === edit.component ? withCodes(part) : part,
  );
  const edited = { ...step, components };
  return edited;
}

/** The steps after taking a way out. The `reason` joins any that the step already has. */
export function applyEdit(steps: Step[], edit: Edit, reason: string): Step[] {
  const edited = editedStep(steps, edit);
  const step = { ...edited, reason: `${edited.reason ?? ""}\n${reason}`.trim() };
  const isNew = edit.action === "restrict";
  const list: unknown[] = steps;
  return parseSpec({ steps: isNew ? [...list, step] : list.with(edit.step, step) }).steps;
}
