"use client";

import { ANSWERS, type Reading, type ReadOptions, readOptionsSchema } from "@priorwork/data/table";
import { parseNumber } from "@priorwork/domain/plan";
import { InputProblems } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { SelectField, TextField } from "@/ui/form-fields";
import { Columns } from "@/ui/layout";
import type { FormValues } from "@/ui/use-form";

const CHOICES = {
  sheet: "Sheet",
  encoding: "Encoding",
  delimiter: "Cells are separated by",
  decimalMark: "Decimal mark",
  dateOrder: "Order in dates",
  missingMarks: "Marks for missing",
};
const NUMBERS = {
  headerRow: "Row of the column names",
  firstRow: "First row of data",
  lastRow: "Last row of data",
  latestYear: "Latest two-digit year",
};
const LABELS: Record<string, string> = { ...CHOICES, ...NUMBERS };
const FIXED_ANSWERS: Record<string, Record<string, string>> = ANSWERS;

/** What a format settles for itself is not asked. */
const ASKED: Record<Reading["format"], string[]> = {
  csv: Object.keys(LABELS).filter((option) => option !== "sheet"),
  xlsx: Object.keys(LABELS).filter((option) => option !== "encoding" && option !== "delimiter"),
  xport: ["sheet", "encoding"],
  sas7bdat: ["encoding"],
  datasetJson: ["encoding"],
};

const answerInWords = (option: string, answer: string | number) =>
  FIXED_ANSWERS[option]?.[answer] ?? String(answer);

export const choicesInWords = (choices: ReadOptions): [string, string][] =>
  Object.entries(choices).map(([option, answer]) => [
    LABELS[option] ?? option,
    answerInWords(option, answer),
  ]);

function optionsFrom(values: FormValues): ReadOptions {
  const given = Object.entries(values)
    .filter(([, text]) => text.trim())
    .map(([option, text]) => [option, option in NUMBERS ? (parseNumber(text).value ?? text) : text]);
  const { data, error } = readOptionsSchema.safeParse(Object.fromEntries(given));
  if (data) return data;
  throw new InputProblems(
    error.issues.map(({ path, message }) => ({ field: path.join("."), message: `Must be ${message}.` })),
  );
}

type ReadingFormProps = {
  name: string;
  /** The user's own choices. */
  options: ReadOptions;
  /** Absent for a file that could not be read. */
  reading?: Reading | null;
  onChange: (options: ReadOptions) => Promise<void>;
};

export function ReadingForm({ name, options, reading, onChange }: ReadingFormProps) {
  const settled = new Map(Object.entries(reading?.choices ?? {}));
  const sheets = reading?.sheets ?? [];
  const asked = ASKED[reading?.format ?? "csv"].filter((option) => option !== "sheet" || sheets.length > 0);
  function automatic(option: string) {
    const answer = option in options ? undefined : settled.get(option);
    return answer === undefined ? "From the file" : `From the file: ${answerInWords(option, answer)}`;
  }
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Change how it is read</Button>}
      title={`How “${name}” is read`}
      description="The file itself stays as it is. The steps run again on the new reading."
      confirm="Read it again"
      initial={Object.fromEntries(
        Object.entries(options).map(([option, answer]) => [option, String(answer)]),
      )}
      submit={async (values) => onChange(optionsFrom(values))}
    >
      {Object.entries(CHOICES)
        .filter(([option]) => asked.includes(option))
        .map(([option, label]) => (
          <SelectField key={option} name={option} label={label}>
            <option value="">{automatic(option)}</option>
            {(option === "sheet" ? sheets : Object.keys(FIXED_ANSWERS[option] ?? {})).map((answer) => (
              <option key={answer} value={answer}>
                {answerInWords(option, answer)}
              </option>
            ))}
          </SelectField>
        ))}
      {asked.includes("headerRow") && (
        <Columns>
          {Object.entries(NUMBERS).map(([option, label]) => (
            <TextField
              key={option}
              name={option}
              label={label}
              placeholder={automatic(option)}
              inputMode="numeric"
            />
          ))}
        </Columns>
      )}
    </ConfirmDialog>
  );
}
