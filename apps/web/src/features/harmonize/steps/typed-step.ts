import { type Code, parseSpec, type Step, type StepName } from "@priorwork/data/steps";
import { type Problem, Refusal } from "@priorwork/stats/schema";

/** Part of a step as it was typed: a field may be absent, and a number may be text that is not yet one. */
export type Fields = Record<string, unknown>;
export type TypedStep = Fields & { step: StepName };

const isCode = (value: unknown): value is Code => typeof value === "string" || typeof value === "number";
const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asText = (value: unknown) => (isCode(value) ? String(value) : "");
export const asCodes = (value: unknown) => asList(value).filter(isCode);
export const asParts = (value: unknown) => asList(value).filter(isFields);

/** `undefined` takes a field away. */
export const patched = <Holder extends Fields>(holder: Holder, patch: Fields): Holder =>
  JSON.parse(JSON.stringify({ ...holder, ...patch }));

/** The problems of one of these steps, with paths from that step. */
export const problemsOfStep = (problems: Problem[], index: number): Problem[] =>
  problems.flatMap(({ path, message }) => {
    const [list, place, ...rest] = path.split(".");
    return list === "steps" && place === String(index) ? [{ path: rest.join("."), message }] : [];
  });

export function checkStep(typed: TypedStep): { step?: Step; problems: Problem[] } {
  try {
    return { step: parseSpec({ steps: [typed] }).steps[0], problems: [] };
  } catch (error) {
    if (error instanceof Refusal) return { problems: problemsOfStep(error.problems, 0) };
    throw error;
  }
}
