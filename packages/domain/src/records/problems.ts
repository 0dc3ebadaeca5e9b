import type { z } from "zod";
import type { FieldProblem } from "../plan/types";

export type Checked<Value> =
  { value: Value; problems?: undefined } | { value?: undefined; problems: FieldProblem[] };

/** For the issues that a schema has no sentence of its own for. */
function plainSentence(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined || issue.input === "") return "This is required.";
  if (issue.code === "too_big") return `This is over the limit of ${issue.maximum}.`;
  if (issue.code === "too_small") return `This is under the minimum of ${issue.minimum}.`;
  if (issue.code === "invalid_value") return "Choose one of the options.";
  return "This is not a value that the field accepts.";
}

/** Parses input as the server does, so that a form can show the same messages first. */
export function checkInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Checked<z.output<Schema>> {
  const parsed = schema.safeParse(input, { error: plainSentence });
  if (parsed.success) return { value: parsed.data };
  return { problems: parsed.error.issues.map(({ path, message }) => ({ field: path.join("."), message })) };
}

export const problemsUnder = (parent: string, problems: FieldProblem[]): FieldProblem[] =>
  problems.map(({ field, message }) => ({ field: field ? `${parent}.${field}` : parent, message }));
