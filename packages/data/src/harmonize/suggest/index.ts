// What a file's column names imply. A name is no proof of a coding, so nothing here is applied unconfirmed.
import type { Step } from "../kinds";
import { analysedRows, measurement } from "./adam";
import { counts, plainMeasurement } from "./amounts";
import { arms, isArmName } from "./arms";
import { events } from "./events";
import { codesOf, type Goal, named, type Seen, type Suggestion, withRows, wordsOf } from "./suggestion";

export { isArmName, isSureArmName } from "./arms";
export type { Goal, Suggestion, Timeline } from "./suggestion";

const IDENTIFIER = /^(id|(pat(ient)?|pt|subj(ect)?|participant) ?(id|no|number)?)$/;
const CHARACTERISTIC = /^(age|sex|gender|female|male|race|bmi|stage|ecog|base|(bmi|weight|ecog)bl)$/;

/** A text column with more is one of numbers with a stray word, which someone must look at first. */
const MOST_CATEGORIES = 12;

function outcome(columns: Seen[], goal: Goal): Suggestion[] {
  if (goal.endpoint === "binary" || goal.endpoint === "timeToEvent") return events(columns, goal);
  const participant = suggestParticipant(columns);
  const numbers = columns.filter(
    ({ name, type }) => type === "number" && name !== participant && !isArmName(name),
  );
  // ADaM's many other numbers are no outcomes.
  const isAdam = named(columns, "AVAL") ?? named(columns, "TRT01P");
  if (goal.endpoint === "count") return isAdam ? [] : counts(numbers, goal);
  if (goal.endpoint !== "continuous") return [];
  const standard = measurement(columns);
  return isAdam || standard.length > 0 ? standard : plainMeasurement(numbers);
}

/** In the order in which their steps should run. */
export const suggestSteps = (columns: Seen[], goal: Goal): Suggestion[] => [
  ...analysedRows(columns),
  ...arms(columns, goal.byArm),
  ...outcome(columns, goal),
];

export const suggestParticipant = (columns: Seen[]): string | undefined =>
  (named(columns, "USUBJID") ?? columns.find(({ name }) => IDENTIFIER.test(wordsOf(name))))?.name;

/** The columns that are named as other files' characteristics are, or else those with the usual names. */
export function suggestBaseline<Column extends Seen>(all: Column[], known: string[]): Column[] {
  const columns = all.filter(
    ({ type, distinct = 0 }) => type === "number" || (type === "text" && distinct <= MOST_CATEGORIES),
  );
  const alike = columns.filter(({ name }) =>
    known.some((other) => other.toLowerCase() === name.toLowerCase()),
  );
  return alike.length > 0 ? alike : columns.filter(({ name }) => CHARACTERISTIC.test(wordsOf(name)));
}

/** A join that brings the columns which the main table lacks, for one parameter if the other has several. */
export function suggestJoin(main: Seen[], other: Seen[], table: string): Suggestion | undefined {
  const isShared = ({ name }: Seen) => named(main, name.toUpperCase()) !== undefined;
  const shared = other.filter(isShared);
  const columns = other.filter((column) => !isShared(column)).map(({ name }) => name);
  const subject = suggestParticipant(shared);
  const parameter = named(other, "PARAMCD");
  const alternatives = (subject ? [subject] : shared.map(({ name }) => name)).flatMap((key) => {
    const join = { step: "join", table, key, columns } satisfies Step;
    if (!parameter || codesOf(parameter).length < 2) return { label: `On ${key}`, steps: [join] };
    return codesOf(parameter).map((code) => ({
      label: `On ${key}, where ${parameter.name} is ${withRows(parameter, code)}`,
      steps: [{ ...join, where: [{ column: parameter.name, in: [code] }] }],
    }));
  });
  if (alternatives.length === 0) return undefined;
  return {
    title: `Join ${table}`,
    why: "The key must identify a participant in both files. Columns that both have are taken from the main one.",
    alternatives,
    isLikely: subject !== undefined && alternatives.length === 1,
  };
}
