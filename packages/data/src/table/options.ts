import { oneOf, record, wholeNumber } from "@priorwork/stats/schema";
import { z } from "zod";

/** The answers that each choice from a fixed list can have, with the words for them. */
export const ANSWERS = {
  encoding: {
    "utf-8": "Unicode (UTF-8)",
    "windows-1252": "Western European (Windows-1252, Latin-1)",
    "utf-16le": "Unicode text from Windows (UTF-16 LE)",
    "utf-16be": "Unicode (UTF-16 BE)",
    "windows-1250": "Central European (Windows-1250)",
    "iso-8859-2": "Central European (Latin-2)",
    "iso-8859-15": "Western European (Latin-9)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "windows-1253": "Greek (Windows-1253)",
    "iso-8859-7": "Greek (ISO 8859-7)",
    "windows-1254": "Turkish (Windows-1254, Latin-5)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1257": "Baltic (Windows-1257)",
    macintosh: "Western European (Mac Roman)",
    shift_jis: "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC-JP)",
    gb18030: "Simplified Chinese (GB 18030, GBK)",
    big5: "Traditional Chinese (Big5)",
    "euc-kr": "Korean (EUC-KR)",
  },
  delimiter: { comma: "Commas", semicolon: "Semicolons", tab: "Tabs", pipe: "Vertical bars" },
  decimalMark: { point: "A point, as in 1,234.5", comma: "A comma, as in 1.234,5" },
  dateOrder: {
    dmy: "Day, month, year",
    mdy: "Month, day, year",
    ymd: "Year, month, day",
    none: "They are not dates",
  },
  missingMarks: { missing: "NA, N/A and the like are missing", text: "In a text column they are codes" },
} as const;

function answerFrom<Answer extends string>(labels: Record<Answer, string>) {
  const answers = Object.keys(labels) as Answer[];
  return z.enum(answers, { error: oneOf(answers) }).optional();
}

const YEAR = "a year from 1900 to 2200";

/** The user's choices on how to read a file. Whatever is left out, the file itself must settle. */
export const readOptionsSchema = record({
  /** A workbook's sheet, or a transport file's data set. */
  sheet: z.string({ error: "the name of a sheet" }).max(256, { error: "the name of a sheet" }).optional(),
  encoding: answerFrom(ANSWERS.encoding),
  delimiter: answerFrom(ANSWERS.delimiter),
  decimalMark: answerFrom(ANSWERS.decimalMark),
  dateOrder: answerFrom(ANSWERS.dateOrder),
  missingMarks: answerFrom(ANSWERS.missingMarks),
  /** A two-digit year is one of the hundred years that end with this one. */
  latestYear: z.int({ error: YEAR }).min(1900, { error: YEAR }).max(2200, { error: YEAR }).optional(),
  /** The line or row of the column names, or 0 where there are none. */
  headerRow: wholeNumber(0).optional(),
  /** The first and last lines or rows of data. */
  firstRow: wholeNumber(1).optional(),
  lastRow: wholeNumber(1).optional(),
});

export type ReadOptions = z.output<typeof readOptionsSchema>;

export type Answer<Option extends keyof ReadOptions> = NonNullable<ReadOptions[Option]>;
