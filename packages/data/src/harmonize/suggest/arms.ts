import type { Code } from "../schema-parts";
import {
  type Alternative,
  asked,
  codesOf,
  keeping,
  named,
  type Seen,
  sortedCodesOf,
  type Suggestion,
  withRows,
  wordsOf,
} from "./suggestion";

const ARM_NAME =
  /^((study|treatment|trt|randomi[sz]ed) ?)?((act)?arm(cd)?|group|treat(ment|ed)?|trt(\d\d)?([pa]n?)?|rx|tx|allocation)$/;
const CONTROL_NAME = /^(placebo|pbo|control|vehicle|sham|observation|standard of care|usual care)$/i;
export const MOST_ARMS = 8;

export const isArmName = (name: string): boolean => ARM_NAME.test(wordsOf(name));

/** "group" can be one of age, and "treated" a flag of who had any dose, so keeping one code proves nothing. */
export const isSureArmName = (name: string): boolean =>
  isArmName(name) && !["group", "treated"].includes(wordsOf(name));

/** ADaM's planned treatment settles it. Elsewhere any column with such a name may hold the arms, the surer first. */
export function armColumns<Column extends Pick<Seen, "name">>(columns: Column[]): Column[] {
  const planned = named(columns, "TRTP") ?? named(columns, "TRT01P");
  if (planned) return [planned];
  return columns
    .filter(({ name }) => isArmName(name))
    .toSorted((a, b) => Number(isSureArmName(b.name)) - Number(isSureArmName(a.name)));
}

const controlsIn = (column: Seen) => codesOf(column).filter((code) => CONTROL_NAME.test(String(code)));

/** Those that are named as controls come first. */
const armsIn = (column: Seen) => [...new Set([...controlsIn(column), ...sortedCodesOf(column)])];

function splitsOf(column: Seen): Alternative[] {
  const arms = armsIn(column);
  const split = (control: Code, treatment: Code): Alternative => {
    const other = arms.filter((arm) => arm !== control && arm !== treatment);
    return {
      label: `${column.name}: control ${withRows(column, control)}, treatment ${withRows(column, treatment)}`,
      steps: [
        {
          step: "split",
          column: column.name,
          control: [control],
          treatment: [treatment],
          ...(other.length > 0 && { other }),
        },
      ],
    };
  };
  const controls = controlsIn(column);
  return (controls.length > 0 ? controls : arms).flatMap((control) =>
    arms.filter((arm) => arm !== control).map((treatment) => split(control, treatment)),
  );
}

/** A source keeps its controls, and the current trial is split in two. */
export function arms(columns: Seen[], byArm: boolean): Suggestion[] {
  const candidates = armColumns(columns).filter(
    (column) => codesOf(column).length > 1 && codesOf(column).length <= MOST_ARMS,
  );
  const hasOneControl = candidates.length === 1 && candidates.every((each) => controlsIn(each).length === 1);
  if (byArm) {
    const alternatives = candidates.flatMap(splitsOf);
    const isLikely = hasOneControl && alternatives.length === 1;
    return asked({ title: "Arms", why: "The two that are compared.", alternatives, isLikely });
  }
  return asked({
    title: "Control arm",
    why: "Every row that is kept is borrowed as a control.",
    alternatives: candidates.flatMap((column) => armsIn(column).map((code) => keeping(column, code))),
    isLikely: hasOneControl,
  });
}
