import { formatFigure, isLifeTable, sum, totalsOf } from "@priorwork/stats/schema";
import { kindOf, type Step } from "./kinds";
import type { Choice, Figures, FinalFigures, ProblemCode, RemovalCause } from "./types";
import { countOf } from "./words";

type Wording = {
  title: string;
  /** Follows "rows with". */
  having: string;
  /** Follows a count of rows. `column` and `detail` are those of the flag. */
  state(column: string, detail: string): string;
  /** The step's field that takes a choice, and the choices with what each risks. */
  field?: string;
  cautions?: Partial<Record<Choice, string>>;
  /** A way out that is no edit. */
  advice?: string;
};

const CORRECT = "Correct the file from the source records";
const SELECTS = "This biases the result if those who are left out differ in their outcomes.";

export const PROBLEM_WORDING: Record<ProblemCode, Wording> = {
  incompleteEligibility: {
    title: "Eligibility unknown",
    having: "unknown eligibility",
    state: (column) => `${column} is blank or cannot be compared with the rule`,
    field: "whenUnknown",
    cautions: {
      exclude: "Some of them may have been eligible.",
      keep: "Some of them may have been ineligible.",
    },
    advice: CORRECT,
  },
  unclassifiedCode: {
    title: "Unclassified code",
    having: "an unclassified code",
    state: (column) => `${column} has a code that is neither event, non-event nor missing`,
  },
  missingOutcome: {
    title: "Outcome missing",
    having: "a missing outcome",
    state: (column, detail) => `${column || "the composite outcome"}${detail && `, a ${detail},`} is missing`,
    field: "whenMissing",
    cautions: {
      exclude: SELECTS,
      event: "This overstates the risk unless all of them had the event.",
      nonEvent: "This understates the risk unless none of them had the event.",
    },
  },
  followUpTooShort: {
    title: "Lost before the cutoff",
    having: "follow-up that ends before the cutoff",
    state: (column, cutoff) => `follow-up in ${column} ends before ${cutoff} with no event`,
    field: "whenUnobserved",
    cautions: {
      exclude:
        "Excluding people who were lost before the cutoff keeps their early events and so inflates the risk.",
      event: "This overstates the risk unless all of them had the event by the cutoff.",
      nonEvent: "This understates the risk unless none of them had the event by the cutoff.",
    },
    advice: "Find the later follow-up of these participants, or do not use this file",
  },
  missingTime: {
    title: "Time missing",
    having: "a missing time",
    state: (column) => `${column} is blank, so the outcome cannot be placed in time`,
    field: "whenTimeMissing",
    cautions: {
      exclude: SELECTS,
      asRecorded:
        "This assumes that their events came by the cutoff, and that the others were followed until then.",
    },
    advice: CORRECT,
  },
  impossibleValue: {
    title: "Impossible value",
    having: "an impossible value",
    state: (column, requirement) => `${column} is not ${requirement}`,
    field: "whenImpossible",
    cautions: { exclude: SELECTS },
    advice: CORRECT,
  },
  unassignedArm: {
    title: "Arm unassigned",
    having: "no arm",
    state: (column) => `${column} is neither control nor treatment`,
    field: "whenUnassigned",
    cautions: { exclude: "If they were randomized, the comparison is no longer by intention to treat." },
  },
  unmatchedKey: {
    title: "No match in the joined table",
    having: "no match",
    state: (column, table) => `${column} has no match in ${table}`,
    field: "whenUnmatched",
    cautions: {
      exclude: SELECTS,
      keep: "Their joined columns are blank, which later steps treat as missing.",
    },
    advice: "Check that both tables are of the same study and spell the key alike",
  },
  duplicateKey: {
    title: "Several matches in the joined table",
    having: "several matches",
    state: (column, table) => `${column} matches more than one row of ${table}`,
    field: "whenDuplicated",
    cautions: { exclude: SELECTS },
    advice: "Pick one of the joined table's rows for each key, such as by parameter or visit",
  },
  unusedKey: {
    title: "Only in the joined table",
    having: "a key that only the joined table has",
    state: (column, table) => `${column} is in ${table} but not in the main table`,
    field: "whenUnused",
    cautions: {
      ignore: "If they belong to the population, their outcomes are missing and the flow omits them.",
    },
    advice: "Restrict on a joined column that rules them out, or make the subject table the main one",
  },
  duplicateParticipant: {
    title: "Participant counted twice",
    having: "a shared participant",
    state: (column) => `${column} is shared with another retained row`,
    advice: "Restrict to one row for each participant, such as by parameter or visit, or correct the file",
  },
  missingParticipant: {
    title: "Participant unknown",
    having: "no participant",
    state: (column) => `${column} is blank, so the row may be a total or a repeat`,
    advice: CORRECT,
  },
  noOutcome: {
    title: "No outcome yet",
    having: "no outcome",
    state: () => "No step defines the outcome",
    advice: "Add a recode, composite, threshold, continuous or count step",
  },
  nothingToSummarize: {
    title: "Too little left",
    having: "too little to summarize",
    state: (_, detail) => detail,
    advice: "Check the restrictions and their codes, or do not borrow from this source",
  },
  tooManyTimes: {
    title: "Too many different times",
    having: "too many different times",
    state: (_, detail) => detail,
    advice: "Round the times in the file, such as to whole days, or sum them with an intervals step",
  },
};

/** Each takes the rows that it is about, such as "them". */
export const CHOICE_WORDING: Record<Choice, (rows: string) => string> = {
  exclude: (rows) => `Exclude ${rows}`,
  keep: (rows) => `Keep ${rows}`,
  ignore: (rows) => `Ignore ${rows}`,
  event: (rows) => `Count ${rows} as events`,
  nonEvent: (rows) => `Count ${rows} as non-events`,
  asRecorded: (rows) => `Keep the recorded outcome of ${rows}`,
};

export const isChoice = (value: unknown): value is Choice =>
  typeof value === "string" && Object.hasOwn(CHOICE_WORDING, value);

export function causeInWords(cause: RemovalCause): string {
  if (cause === "ineligible") return "Did not meet the rule";
  return cause === "otherArm" ? "In another arm" : PROBLEM_WORDING[cause].title;
}

const PROBLEM_CODES = Object.keys(PROBLEM_WORDING) as ProblemCode[];

/** What the step has been told to do about problems, whether or not any row has them. */
export const choicesOf = (step: Step): { code: ProblemCode; choice: Choice }[] =>
  PROBLEM_CODES.flatMap((code) => {
    const choice: unknown = Reflect.get(step, PROBLEM_WORDING[code].field ?? "");
    return isChoice(choice) ? { code, choice } : [];
  });

export function stepInWords(step: Step): string {
  const choices = choicesOf(step).map(({ code, choice }) =>
    CHOICE_WORDING[choice](`rows with ${PROBLEM_WORDING[code].having}`),
  );
  return `${[kindOf(step.step).inWords(step), ...choices].join(". ")}.`;
}

const total = (parts: number | number[]) => sum([parts].flat());

/** As the flow shows them. */
export function inBrief(figures: FinalFigures): Figures {
  if (!isLifeTable(figures)) return figures;
  const { events, exposure } = totalsOf(figures);
  return { events, exposure };
}

export function figuresInWords(figures: Figures): string {
  if ("mean" in figures) {
    return `mean ${formatFigure(figures.mean, 4)}, sd ${formatFigure(figures.sd, 4)}, n ${figures.n}`;
  }
  if ("n" in figures) return `${figures.events}/${figures.n} (${formatFigure(figures.events / figures.n)})`;
  const [events, exposure] = [total(figures.events), total(figures.exposure)];
  const rate = exposure > 0 ? ` (rate ${formatFigure(events / exposure)})` : "";
  return `${countOf(events, "event")} in an exposure of ${formatFigure(exposure, 4)}${rate}`;
}
