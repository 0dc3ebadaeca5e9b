import { parseOrRefuse } from "@priorwork/stats/schema";
import { type ReadOptions, readOptionsSchema } from "../table/options";
import type { FileFormat, FileTable, OnProgress, Table } from "../table/types";
import { readCsv } from "./csv/read-csv";
import { readDatasetJson } from "./dataset-json/read-dataset-json";
import { identifyFormat } from "./identify-format";
import { type Job, startJob } from "./job";
import { checkFileSize } from "./refuse";
import { readSas7bdat } from "./sas/read-sas7bdat";
import { readXport } from "./sas/read-xport";
import { readXlsx } from "./xlsx/read-xlsx";

// The parsers are our own because every row needs its line number, and an object for each cell is several times slower.
const READERS: Record<FileFormat, (bytes: Uint8Array, job: Job) => Table> = {
  csv: readCsv,
  xlsx: readXlsx,
  xport: readXport,
  sas7bdat: readSas7bdat,
  datasetJson: readDatasetJson,
};

/**
 * Throws an `Ambiguity` where the user must choose, and a plain `Refusal` where no choice would help. It blocks for
 * as long as the file takes, so the web server leaves it to a job.
 */
export function readTable(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
  onProgress?: OnProgress,
): FileTable {
  const job = startJob(parseOrRefuse(readOptionsSchema, options), onProgress);
  checkFileSize(bytes.length);
  const format = identifyFormat(bytes, fileName);
  const table = READERS[format](bytes, job);
  job.progress(1);
  const { choices, sheets, notes } = job;
  return { ...table, reading: { format, choices, sheets, notes } };
}
