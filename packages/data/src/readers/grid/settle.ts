import { Ambiguity, type Question } from "../../table/question";
import type { Job } from "../job";
import { answersTo, quote } from "../refuse";
import { type Cells, STORED_DATE, STORED_NUMBER } from "./cells";
import type { Grid } from "./grid";
import { datesUntil, type Notation, NUMBERS } from "./notations";
import { type Entry, fitNotation, type Survey } from "./survey";

export type Draft = Survey & { name: string; cells: Cells };

/** A column's notation with its convention settled. */
export type Settled = {
  type: "number" | "date";
  read: (text: string) => number;
  spell: (value: number) => string;
};

type Choice<Convention extends string> = {
  type: Settled["type"];
  option: "decimalMark" | "dateOrder";
  notation: Notation<Convention>;
  stored: number;
  chosen: Convention | undefined;
  /** What an entry means when neither the user nor any column says. */
  usual?: (entry: Entry) => Convention | undefined;
  question: string;
  otherAnswers: Convention[];
};

function ask(grid: Grid, { name }: Draft, { row, text }: Entry, question: Question): never {
  const message = `Column ${quote(name)} has ${quote(text)} in ${grid.place(row)}, ${question.message}`;
  throw new Ambiguity({ ...question, message, line: grid.numberOf(row), column: name, value: text });
}

/** A column's own values decide; where they cannot, the user does, or else the file's other columns. */
function settleChoice<Convention extends string>(
  grid: Grid,
  drafts: Draft[],
  choice: Choice<Convention>,
  job: Job,
): Map<Draft, Settled> {
  const { type, option, notation, chosen } = choice;
  const fits = drafts.flatMap((draft) => {
    const fit = fitNotation(draft, notation, (code) => code === choice.stored);
    return fit ? [{ draft, ...fit }] : [];
  });
  const proven = [...new Set(fits.flatMap(({ fitting }) => (fitting.length === 1 ? fitting : [])))];
  const shown = proven.length === 1 ? proven[0] : undefined;
  if (shown && !chosen) Object.assign(job.choices, { [option]: shown });

  const settled = new Map<Draft, Settled>();
  for (const { draft, fitting, open } of fits) {
    const implied = open && proven.length === 0 ? choice.usual?.(open) : shown;
    const isRuledOut = chosen !== undefined && choice.otherAnswers.includes(chosen);
    const convention = open || isRuledOut ? (chosen ?? fitting.find((each) => each === implied)) : fitting[0];
    if (convention === undefined) {
      if (!open) continue;
      const rivals = fitting.length > 0 ? fitting : notation.conventions;
      const meanings = new Set(rivals.map((each) => notation.read(open.text, each)));
      const cause =
        fitting.length > 0
          ? `which could mean ${[...meanings].map(notation.spell).join(" or ")}`
          : "which is not written like the values above it";
      const answers = answersTo(option, [...rivals, ...choice.otherAnswers]);
      ask(grid, draft, open, { option, message: `${cause}. ${choice.question}`, answers });
    }
    const read = (text: string) => notation.read(text, convention);
    if (open && chosen === undefined) {
      const ground = proven.length > 0 ? "as other columns are written" : "as is usual between commas";
      const meaning = notation.spell(read(open.text));
      job.notes.push(
        `In column ${quote(draft.name)}, ${quote(open.text)} (${grid.place(open.row)}) was read as ${meaning}, ${ground}.`,
      );
    }
    settled.set(draft, { type, read, spell: notation.spell });
  }
  return settled;
}

const CENTURIES = [2029, 2049, 1999, 2099];

function checkCentury(grid: Grid, draft: Draft, { read }: Settled): void {
  const hasFullYear = (text: string) => /^[^:]*\d{4}/.test(text);
  const short = draft.entries.find(({ text }) => !hasFullYear(text) && !Number.isNaN(read(text)));
  if (!short) return;
  ask(grid, draft, short, {
    option: "latestYear",
    message: "whose year has two digits. Which hundred years do such dates fall in?",
    answers: CENTURIES.map((year) => ({ value: year, label: `${year - 99} to ${year}` })),
  });
}

/** Finds the columns that are mostly numbers or mostly dates, and how each is written. */
export function settleNotations(grid: Grid, drafts: Draft[], job: Job): Map<Draft, Settled> {
  const { decimalMark, dateOrder, latestYear } = job.options;
  const numbers = settleChoice(
    grid,
    drafts,
    {
      type: "number",
      option: "decimalMark",
      notation: NUMBERS,
      stored: STORED_NUMBER,
      chosen: decimalMark,
      // Where a point groups thousands, fields are not separated by commas.
      usual: ({ text }) => (job.choices.delimiter === "comma" && text.includes(".") ? "point" : undefined),
      question: "Which is the decimal mark?",
      otherAnswers: [],
    },
    job,
  );
  const dates = settleChoice(
    grid,
    drafts.filter((draft) => !numbers.has(draft)),
    {
      type: "date",
      option: "dateOrder",
      notation: datesUntil(latestYear),
      stored: STORED_DATE,
      chosen: dateOrder,
      question: "In which order are its dates written?",
      otherAnswers: ["none"],
    },
    job,
  );
  if (latestYear === undefined) for (const [draft, settled] of dates) checkCentury(grid, draft, settled);
  return new Map([...numbers, ...dates]);
}
