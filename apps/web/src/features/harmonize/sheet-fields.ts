import type { DraftFields, DraftPatch } from "@priorwork/domain/plan";
import type { Worksheet } from "@priorwork/domain/records";
import type { TypedStep } from "./steps/typed-step";

export type Sheet = Omit<Worksheet, "steps"> & { steps: TypedStep[] };
/** What an evaluation rests on. */
export type Inputs = Omit<Sheet, "form">;

const FORM = "form.";
const INPUTS = ["fileId", "tables", "participant", "steps", "baseline"] as const;

/** The server gives keys back in an order of its own. */
const inOrder = (_: string, value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const canonical = (value: unknown) => JSON.stringify(value, inOrder);

export const formFields = (form: DraftPatch) =>
  Object.fromEntries(Object.entries(form).map(([name, text]) => [FORM + name, text]));

/** A worksheet as flat fields, so that it saves itself as a draft does, and edits to different parts merge. */
export const toFields = ({ form = {}, ...inputs }: Partial<Worksheet>): DraftFields =>
  Object.fromEntries([
    ...Object.entries(inputs).map(([name, value]) => [name, canonical(value)]),
    ...Object.entries(formFields(form)),
  ]);

/** The inputs as JSON, which is equal for equal ones. */
export const inputsText = (fields: DraftFields) =>
  `{${INPUTS.map((name) => `"${name}":${fields[name]}`).join()}}`;

export const formOf = (fields: DraftFields): DraftFields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, text]) =>
      name.startsWith(FORM) ? [[name.slice(FORM.length), text]] : [],
    ),
  );

export const toSheet = (fields: DraftFields): Sheet => ({
  ...JSON.parse(inputsText(fields)),
  form: formOf(fields),
});
