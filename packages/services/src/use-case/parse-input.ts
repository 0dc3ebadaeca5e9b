import type { FieldProblem } from "@priorwork/domain/plan";
import { checkInput } from "@priorwork/domain/records";
import type { z } from "zod";
import { invalid } from "./errors";

/** Postgres cannot store NUL, and UTF-8 cannot encode half a surrogate pair. */
const isUnstorable = (text: string) => text.includes("\0") || /\p{Surrogate}/u.test(text);

export function* unstorableText(value: unknown, path: string[]): Generator<FieldProblem> {
  if (path.some(isUnstorable) || (typeof value === "string" && isUnstorable(value))) {
    const message = "This holds a character that is not text, perhaps from a paste. Type it again.";
    yield { field: path.join("."), message };
  } else if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) yield* unstorableText(inner, [...path, key]);
  }
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const checked = checkInput(schema, input);
  if (checked.problems) throw invalid(checked.problems);
  const problems = [...unstorableText(checked.value, [])];
  if (problems.length > 0) throw invalid(problems);
  return checked.value;
}
