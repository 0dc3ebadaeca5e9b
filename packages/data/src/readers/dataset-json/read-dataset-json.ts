import { unzipSync } from "node:zlib";
import { oneOf, parseOrRefuse, wholeNumber } from "@priorwork/stats/schema";
import { z } from "zod";
import { SECONDS_PER_DAY } from "../../table/cells";
import { FILE_LIMITS } from "../../table/limits";
import type { Column, Table } from "../../table/types";
import { hasAscii } from "../bytes";
import { decoderFor } from "../decode";
import { Dictionary } from "../dictionary";
import { readDate, readTime } from "../grid/dates";
import { readNumber } from "../grid/numbers";
import { declaredTable } from "../headings";
import { type Job, PROGRESS_ROWS, SCANNED } from "../job";
import { checkShape, counted, quote, refuse, refuseDamaged } from "../refuse";
import { sasNumbers } from "../sas/formats";
import { unpack } from "../unpack";
import { outline } from "./outline";

const NUMBER_TYPES = ["integer", "decimal", "float", "double"] as const;
const DATA_TYPES = [...NUMBER_TYPES, "string", "boolean", "date", "datetime", "time", "URI"] as const;

const text = z.string({ error: "text" });
const columnSchema = z.object(
  {
    name: text,
    label: text.nullish(),
    dataType: z.enum(DATA_TYPES, { error: oneOf(DATA_TYPES) }),
    targetDataType: text.nullish(),
    displayFormat: text.nullish(),
  },
  { error: "a column's description" },
);
const descriptionSchema = z.object({
  records: wholeNumber(0),
  columns: z.array(columnSchema, { error: "a list" }).min(1, { error: "a list of at least one column" }),
});
type Declared = z.output<typeof columnSchema>;

function parseJson(json: string, part: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return refuse(`${part} is not valid JSON: ${error instanceof Error ? error.message : String(error)}.`);
  }
}

function readDescription(json: string) {
  const description = parseJson(json, "The description of the data set");
  const version = z.object({ datasetJSONVersion: z.string() }).safeParse(description)
    .data?.datasetJSONVersion;
  if (!version?.startsWith("1.1")) {
    const found =
      version === undefined ? "JSON, but not Dataset-JSON" : `Dataset-JSON version ${quote(version)}`;
    refuse(`The file is ${found}. Save it as Dataset-JSON 1.1, XPORT or CSV.`);
  }
  const listed = z.object({ columns: z.instanceof(Array) }).safeParse(description).data?.columns;
  checkShape(0, listed?.length ?? 0);
  return parseOrRefuse(descriptionSchema, description);
}

type Builder = { set: (row: number, cell: unknown) => boolean; finish: () => Column };

function numberBuilder({ name, label, dataType, displayFormat }: Declared, rows: number, job: Job): Builder {
  const values = new Float64Array(rows);
  // A larger integer has lost digits in parsing.
  const largest = dataType === "integer" ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  return {
    set(row, cell) {
      const value =
        typeof cell === "number" ? cell : typeof cell === "string" ? readNumber(cell, "point") : NaN;
      values[row] = value;
      return Math.abs(value) <= largest || cell === null || cell === "";
    },
    finish: () => sasNumbers({ name, label: label ?? "" }, displayFormat ?? "", values, job),
  };
}

const FROM_ISO = {
  date: (iso: string) => (iso.length === 10 ? readDate(iso, "none", 0) / SECONDS_PER_DAY : NaN),
  dateTime: (iso: string) => readDate(iso, "none", 0),
  time: readTime,
};

/** SDTM's dates and times may be partial, such as 2014-03, so only complete ones become a column of dates. */
function textBuilder({ name, label, dataType, targetDataType }: Declared, rows: number, job: Job): Builder {
  const dictionary = new Dictionary(job);
  const codes = new Uint32Array(rows);
  const heading = { name, label: label ?? "" };
  const isTimed = targetDataType === "integer" && (dataType === "datetime" || dataType === "time");
  const type =
    dataType === "date" ? "date" : isTimed ? (dataType === "time" ? "time" : "dateTime") : undefined;
  return {
    set(row, cell) {
      if (typeof cell === "string") codes[row] = dictionary.codeOf(cell);
      else if (typeof cell === "boolean" || Number.isSafeInteger(cell))
        codes[row] = dictionary.codeOf(JSON.stringify(cell));
      else return cell === null;
      return true;
    },
    finish() {
      const { texts } = dictionary;
      const asText: Column = { ...heading, type: "text", codes, dictionary: texts };
      if (!type) return asText;
      const meanings = texts.map((iso) =>
        type === "time" || /^\d{4}-/.test(iso) ? FROM_ISO[type](iso) : NaN,
      );
      const stray = texts.find((_, code) => code > 0 && Number.isNaN(meanings[code]));
      if (stray === undefined)
        return { ...heading, type, values: new Float64Array(codes).map((code) => meanings[code] ?? NaN) };
      job.notes.push(
        `Column ${quote(name)} is read as text, because ${quote(stray)} is not a complete ISO 8601 ${dataType}.`,
      );
      return asText;
    },
  };
}

export function readDatasetJson(bytes: Uint8Array, job: Job): Table {
  // The standard for .dsjc says zlib, and CDISC's own examples are gzip.
  const isPacked = hasAscii(bytes, "\x1F\x8B") || bytes[0] === 0x78;
  const maxOutputLength = FILE_LIMITS.unpackedBytes;
  const json = decoderFor(
    job,
    "file",
  )(isPacked ? unpack(() => unzipSync(bytes, { maxOutputLength })) : bytes);
  const { description, rowStarts, rowEnds } = outline(json);
  const { records, columns } = readDescription(description);
  checkShape(records, columns.length);
  if (rowStarts.length !== records)
    refuseDamaged(`it declares ${counted(records, "record")} but holds ${rowStarts.length}`);

  const builders = columns.map((column) =>
    (NUMBER_TYPES.some((type) => type === column.dataType) ? numberBuilder : textBuilder)(
      column,
      records,
      job,
    ),
  );
  for (let row = 0; row < records; row++) {
    if (row % PROGRESS_ROWS === 0) job.progress((SCANNED * row) / records);
    const cells = parseJson(json.slice(rowStarts[row], rowEnds[row]), `Row ${row + 1}`);
    if (!Array.isArray(cells) || cells.length !== columns.length)
      refuse(`Row ${row + 1} must have one value for each of the ${counted(columns.length, "column")}.`);
    const misfit = builders.findIndex((builder, index) => !builder.set(row, cells[index]));
    const column = columns[misfit];
    if (!column) continue;
    const value = typeof cells[misfit] === "object" ? "a list or an object" : quote(String(cells[misfit]));
    refuse(
      `Column ${quote(column.name)} is declared as ${column.dataType}, but has ${value} in row ${row + 1}.`,
    );
  }
  return declaredTable(
    builders.map((builder) => builder.finish()),
    records,
    job,
  );
}
