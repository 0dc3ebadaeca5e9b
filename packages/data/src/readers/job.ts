import type { ReadOptions } from "../table/options";
import type { OnProgress, Reading } from "../table/types";

/** One reading in progress: what the user chose, and the account of it that readers add to. */
export type Job = Omit<Reading, "format"> & { options: ReadOptions; progress: OnProgress; textCount: number };

export const startJob = (options: ReadOptions, progress: OnProgress = () => {}): Job => ({
  options,
  progress,
  choices: { ...options },
  sheets: [],
  notes: [],
  textCount: 0,
});

/** Readers report progress once in this many rows. */
export const PROGRESS_ROWS = 8192;
/** The share of the work that is done once every cell has been seen. */
export const SCANNED = 0.85;
