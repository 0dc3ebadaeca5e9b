import { checkInput } from "@priorwork/domain/records";
import type { z } from "zod";
import { InputProblems } from "./problems";

/** What was typed, as the input that the server expects. Throws the problems that the server would find. */
export function checked<Schema extends z.ZodType>(schema: Schema, typed: unknown): z.output<Schema> {
  const { value, problems } = checkInput(schema, typed);
  if (problems) throw new InputProblems(problems);
  return value;
}
