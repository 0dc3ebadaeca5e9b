import { gzipSync } from "node:zlib";
import { readTable } from "../src/readers";
import type { Sample, SampleCell, SampleColumn } from "../src/readers/samples/sample";
import { writeSas7bdat } from "../src/readers/samples/write-sas7bdat";
import { writeCsv, writeDatasetJson } from "../src/readers/samples/write-text";
import { writeXlsx } from "../src/readers/samples/write-xlsx";
import { writeXport } from "../src/readers/samples/write-xport";

const FLAGS = 21;
const DAYS = Array.from({ length: 1200 }, (_, day) =>
  new Date(Date.UTC(2015, 0, 1 + day)).toISOString().slice(0, 10),
);

const COLUMNS: SampleColumn[] = [
  { name: "USUBJID", type: "text", width: 8 },
  { name: "TRTP", type: "text", width: 7 },
  { name: "AGE", type: "number" },
  { name: "SEX", type: "text", width: 1 },
  { name: "STARTDT", type: "date" },
  { name: "ADT", type: "date" },
  { name: "AVAL", type: "number" },
  { name: "CNSR", type: "number" },
  { name: "BASE", type: "number" },
  ...Array.from({ length: FLAGS }, (_, index): SampleColumn =>
    index % 3 === 0
      ? { name: `FLAG${index}`, type: "text", width: 1 }
      : { name: `SCORE${index}`, type: "number" },
  ),
];

/** The same synthetic participants at every call, in 30 columns. A million of them fit in a CSV file of 100 MB. */
function* participants(count: number): Generator<SampleCell[]> {
  let state = 1;
  const below = (limit: number) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * limit);
  for (let index = 0; index < count; index++) {
    const [start, isCensored] = [below(1000), below(10) < 7];
    const days = isCensored ? 90 + below(90) : 1 + below(180);
    yield [
      `P${String(index).padStart(7, "0")}`,
      below(2) ? "Placebo" : "Active",
      18 + below(70),
      below(2) ? "F" : "M",
      DAYS[start] ?? null,
      DAYS[start + days] ?? null,
      days,
      Number(isCensored),
      (5000 + below(4999)) / 100,
      ...Array.from({ length: FLAGS }, (_, flag) => (flag % 3 > 0 ? below(10) : below(2) ? "Y" : "N")),
    ];
  }
}

/** Written line by line, so that making the file takes little memory beside reading it. */
export function syntheticCsv(rows: number): Uint8Array {
  const header = writeCsv({ columns: COLUMNS, rows: [] });
  const bytes = Buffer.alloc(header.length + rows * 110);
  bytes.set(header);
  let length = header.length;
  for (const row of participants(rows)) length += bytes.write(`${row.join(",")}\n`, length);
  return bytes.subarray(0, length);
}

const SAS = { word: 8, littleEndian: true, pageLength: 65_536 } as const;

const WRITERS: Record<string, (sample: Sample) => Uint8Array> = {
  "data.csv": writeCsv,
  "data.xlsx": writeXlsx,
  "data.xpt": (sample) => writeXport({ DATA: sample }, 5),
  "data.sas7bdat": (sample) => writeSas7bdat(sample, SAS),
  "char.sas7bdat": (sample) => writeSas7bdat(sample, { ...SAS, compression: "runs" }),
  "binary.sas7bdat": (sample) => writeSas7bdat(sample, { ...SAS, compression: "ross" }),
  "data.json": (sample) => writeDatasetJson(sample, "json"),
  "data.ndjson": (sample) => writeDatasetJson(sample, "ndjson"),
  "data.dsjc": (sample) => gzipSync(writeDatasetJson(sample, "ndjson")),
};

export type ReadTiming = { file: string; megabytes: number; milliseconds: number };

/** The median of three readings of the same participants in each format. Not all formats hold over 300,000. */
export function timeReaders(rows: number): ReadTiming[] {
  const sample = { columns: COLUMNS, rows: [...participants(rows)] };
  return Object.entries(WRITERS).map(([file, write]) => {
    const bytes = write(sample);
    const times = [1, 2, 3].map(() => {
      const start = performance.now();
      const { rowCount } = readTable(bytes, file);
      if (rowCount !== rows) throw new Error(`${file} gave ${rowCount} rows of ${rows}.`);
      return performance.now() - start;
    });
    const milliseconds = Math.round(times.sort((a, b) => a - b)[1] ?? NaN);
    return { file, megabytes: Math.round(bytes.length / 2 ** 20), milliseconds };
  });
}
