import { type Step, stepSchema } from "./kinds";
import type { Raised } from "./run";
import type { Code } from "./schema-parts";
import { editedStep } from "./spec";
import type { ProblemCode, Tally, WayOut } from "./types";
import { CHOICE_WORDING, isChoice, PROBLEM_WORDING } from "./wording";
import { codesInWords } from "./words";

const CODES_OFFERED_SINGLY = 10;

/** The lists that a problem's codes can be added to, each with what they then are. */
const CODE_LISTS: Partial<Record<ProblemCode, Record<string, string>>> = {
  unclassifiedCode: { event: "an event", nonEvent: "a non-event", missing: "missing" },
  unassignedArm: { control: "control", treatment: "treatment", other: "another arm, to be left out" },
  impossibleValue: { missing: "missing" },
};

function* aboutStep({ code, component, mayBeCodes }: Raised, step: number, codes: Code[]): Generator<WayOut> {
  const lists = code === "impossibleValue" && !mayBeCodes ? {} : (CODE_LISTS[code] ?? {});
  for (const value of codes.slice(0, CODES_OFFERED_SINGLY)) {
    for (const [field, meaning] of Object.entries(lists)) {
      yield {
        label: `Read ${codesInWords([value])} as ${meaning}`,
        caution: "Confirm this in the study's data dictionary.",
        edit: { action: "addCodes", step, component, field, codes: [value] },
      };
    }
  }
  const { field, cautions = {} } = PROBLEM_WORDING[code];
  for (const [choice, caution] of Object.entries(cautions)) {
    if (!field || !isChoice(choice)) continue;
    yield {
      label: CHOICE_WORDING[choice]("these rows"),
      caution,
      edit: { action: "choose", step, field, choice },
    };
  }
}

function* aboutParticipants({ code, column }: Raised, codes: Code[], distinct: number): Generator<WayOut> {
  if (!column) return;
  if (code === "missingParticipant") {
    const rule = { column: column.name, notIn: [], whenUnknown: "exclude" as const };
    yield { label: "Exclude these rows", edit: { action: "restrict", rule } };
  } else if (codes.length === distinct) {
    yield {
      label: "Exclude every row of these participants",
      caution: `${PROBLEM_WORDING.duplicateKey.cautions?.exclude} The step names them, and its record outlives a purge.`,
      edit: { action: "restrict", rule: { column: column.name, notIn: codes } },
    };
  }
}

export function waysOut(raised: Raised, { values, distinct }: Tally, steps: Step[]): WayOut[] {
  const codes = values.flatMap(({ value }) => value ?? []);
  const candidates =
    raised.step === null ? aboutParticipants(raised, codes, distinct) : aboutStep(raised, raised.step, codes);
  // The schemas know which choices suit which kind of step.
  const edits = [...candidates].filter(
    ({ edit }) => edit && stepSchema.safeParse(editedStep(steps, edit)).success,
  );
  const { advice } = PROBLEM_WORDING[raised.code];
  return advice ? [...edits, { label: advice, edit: null }] : edits;
}
