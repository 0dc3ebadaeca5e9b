import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { checkFileSize, readTable } from "@priorwork/data/readers";
import type { FileTable, ReadOptions } from "@priorwork/data/table";
import { attempt } from "../read-json";

/** Reads a data file from disk. One that is too large is refused before any of it is loaded. */
export function readDataFile(path: string, options: ReadOptions = {}): FileTable {
  checkFileSize(attempt(() => statSync(path), "a file that can be read").size);
  const bytes = attempt(() => readFileSync(path), "a file that can be read");
  return readTable(bytes, basename(path), options);
}
