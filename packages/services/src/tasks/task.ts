import type { FileTable, OnProgress, ReadOptions } from "@priorwork/data/table";

/** A stored file, with the user's choices on how to read it. */
export type FileToRead = { id: string; name: string; hash: string; size: number; choices: ReadOptions };

/** All that a task has besides its input. It cannot reach the database. */
export type Tools = {
  /** Throws what `readTable` throws. */
  table: (file: FileToRead, onProgress?: OnProgress) => Promise<FileTable>;
  bytes: (fileId: string) => Promise<Uint8Array>;
  progress: OnProgress;
  /** The key under which participants' identifiers are hashed. */
  key: string;
};

export type Output<Result> = {
  /** Plain JSON. */
  result: Result;
  /** A word for how it ended. */
  verdict?: string;
  /** Kept with the result, and never sent to a page. */
  attachment?: Uint8Array<ArrayBuffer>;
};

/** All that applying steps and running a version need. */
export type TableTools = Pick<Tools, "table" | "progress">;

/** What every task's input says: the files that it reads. */
export type Reads = { files: FileToRead[] };

/** Ends a job with this message. Trying the same input again would change nothing. */
export class TaskFailure extends Error {}
