import {
  CHOICE_WORDING,
  type Choice,
  choicesOf,
  type FlowEntry,
  PROBLEM_WORDING,
  type ProblemCode,
  type Step,
  stepInWords,
  stepSchema,
} from "@priorwork/data/steps";
import type { FieldReader, OpenChoice, SourceChoice, UsableSource } from "../plan";

export const choiceField = (sourceId: string, code: ProblemCode): string => `choice.${sourceId}.${code}`;

/** "Count rows with a missing outcome as events". */
export const choiceInWords = (code: ProblemCode, choice: Choice): string =>
  CHOICE_WORDING[choice](`rows with ${PROBLEM_WORDING[code].having}`);

const settles = (step: Step, code: ProblemCode) => choicesOf(step).some((made) => made.code === code);

const withChoice = (step: Step, code: ProblemCode, choice: Choice): Step => ({
  ...step,
  [PROBLEM_WORDING[code].field ?? ""]: choice,
});

/** The steps with each choice made wherever they settle its problem. */
export const stepsWith = (steps: Step[], choices: Omit<SourceChoice, "sourceId">[]): Step[] =>
  steps.map((original) =>
    choices.reduce(
      (step, { code, choice }) => (settles(step, code) ? withChoice(step, code, choice) : step),
      original,
    ),
  );

/** What a plan's context says of a file source. A choice that no row needed, or with no alternative, is not open. */
export function recordsInContext({
  steps,
  flow,
}: {
  steps: Step[];
  flow: Pick<FlowEntry, "removed" | "assumed">[];
}): NonNullable<UsableSource["records"]> {
  const affected = flow.flatMap(({ removed, assumed }) => [...removed, ...assumed]);
  const made = new Map(steps.flatMap(choicesOf).map(({ code, choice }) => [code, choice]));
  const choices = [...made].flatMap(([code, chosen]): OpenChoice[] => {
    const rows = affected.reduce((sum, { cause, count }) => sum + (cause === code ? count : 0), 0);
    const options = (Object.keys(PROBLEM_WORDING[code].cautions ?? {}) as Choice[]).filter((choice) =>
      stepsWith(steps, [{ code, choice }]).every((step) => stepSchema.safeParse(step).success),
    );
    return rows > 0 && options.length > 1 ? [{ code, chosen, options, rows }] : [];
  });
  return { steps: steps.map(stepInWords), choices };
}

/** The choices that differ from the harmonizations' own. `pooled` are the sources whose figures the model reads. */
export function readChoices(reader: FieldReader, sources: UsableSource[], pooled: string[]): SourceChoice[] {
  const open = sources.flatMap(({ id: sourceId, records }) =>
    (records?.choices ?? []).map((choice) => ({
      ...choice,
      sourceId,
      field: choiceField(sourceId, choice.code),
    })),
  );
  const isTyped = (field: string) => reader.text(field) !== "";
  for (const field of Object.keys(reader.fields).filter(isTyped)) {
    const isStale =
      pooled.some((id) => field.startsWith(`choice.${id}.`)) &&
      !open.some((choice) => choice.field === field);
    if (isStale) reader.refuse(field, "The source's harmonization no longer has this choice. Clear it.");
  }
  return open.flatMap(({ sourceId, code, chosen, options, field }) => {
    const choice = pooled.includes(sourceId) && isTyped(field) ? reader.choice(field, options) : undefined;
    return choice && choice !== chosen ? { sourceId, code, choice } : [];
  });
}
