import { isCalendarDay, SECONDS_PER_DAY } from "../../table/cells";
import type { Heading, NumericColumn, NumericType } from "../../table/types";
import type { Job } from "../job";
import { quote } from "../refuse";

const DAYS_FROM_1960_TO_1970 = 3653;

const anyOf = (names: string) => new RegExp(`^(${names.replaceAll(" ", "|")})$`);

/** The first that matches decides. Some formats, such as DTDATE, show only the date of a date-time. */
const FORMATS: [NumericType, RegExp][] = [
  [
    "dateTime",
    anyOf(
      "DATETIME DATEAMPM MDYAMPM DT(DATE|MONYY|WKDATX|YEAR|YYQC) (E|B|IS)8601(D[TNXZ]|LX) NLDATM.* EURDFDT",
    ),
  ],
  ["time", anyOf("TIME TIMEAMPM TOD HHMM HOUR MMSS (E|B|IS)8601(T[MXZ]|LZ) NLTIM(E|AP)")],
  [
    "date",
    anyOf(
      "DATE DAY DOWNAME (DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]? JULDAY JULIAN MONNAME MONTH MONYY QTRR? " +
        "WEEK(DATE|DATX|DAY|[UVW]) WORDDAT[EX] YEAR YYMON YYWEEK[UVW] (E|B|IS)8601DA NLDATE.* EURDF.* MINGUO NENGO",
    ),
  ],
];

/** SAS stores dates and times as numbers, counted from 1960. Only their display format says which they are. */
export function sasNumbers(heading: Heading, format: string, values: Float64Array, job: Job): NumericColumn {
  const name = /^\w{0,32}/.exec(format.trim().toUpperCase())?.[0].replace(/\d+$/, "") ?? "";
  const type = FORMATS.find(([, pattern]) => pattern.test(name))?.[0] ?? "number";
  if (type === "number") return { ...heading, type, values };
  const perDay = type === "date" ? 1 : SECONDS_PER_DAY;
  const shift = type === "time" ? 0 : DAYS_FROM_1960_TO_1970 * perDay;
  const impossible = values.find((value) => !Number.isNaN(value) && !isCalendarDay((value - shift) / perDay));
  if (impossible !== undefined) {
    job.notes.push(
      `Column ${quote(heading.name)} is read as numbers, because ${impossible} does not fit its format, ${name}.`,
    );
    return { ...heading, type: "number", values };
  }
  for (let row = 0; row < values.length; row++) {
    const value = (values[row] ?? NaN) - shift;
    values[row] = type === "date" ? Math.floor(value) : value;
  }
  return { ...heading, type, values };
}
