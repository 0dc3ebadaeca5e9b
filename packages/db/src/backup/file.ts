// A backup is gzipped lines of JSON: a heading, batches of rows, and the SHA-256 of all the lines before.
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";

const FORMAT = "Priorwork backup";
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}",`;
const NEWLINE = 10;
const LONGEST_LINE = 500 * 2 ** 20;

/** Each value as Postgres prints it, which any version of Postgres reads back. */
export type Row = (string | null)[];
export type Batch = { table: string; rows: Row[] };

export type Heading<Extra> = {
  createdAt: string;
  /** Those that had been applied, which say what the tables were like. */
  migrations: string[];
  /** Each table's columns. */
  tables: Record<string, string[]>;
  /** What the server keeps outside the database. */
  extra: Extra;
};

/** Why a backup cannot be made or restored, in words for whoever asked. */
export class BackupRefusal extends Error {}

const notABackup = () => new BackupRefusal("This is not a Priorwork backup.");
const truncated = () =>
  new BackupRefusal("This backup is cut short: its end is missing. Copy it again, or use another.");
const altered = () =>
  new BackupRefusal("This backup was altered or damaged after it was made. Copy it again, or use another.");

/** Only the owner can read it, from its first byte. It is on disk when this resolves. */
export async function writeBackup<Extra>(
  path: string,
  heading: Heading<Extra>,
  batches: AsyncIterable<Batch> | Iterable<Batch>,
): Promise<void> {
  const digest = createHash("sha256");
  function lineOf(value: object): Buffer {
    const line = Buffer.from(`${JSON.stringify(value)}\n`);
    digest.update(line);
    return line;
  }
  async function* lines() {
    yield lineOf({ format: FORMAT, version: VERSION, ...heading });
    for await (const batch of batches) yield lineOf(batch);
    yield `${JSON.stringify({ sha256: digest.digest("hex") })}\n`;
  }
  const file = createWriteStream(path, { flags: "wx", mode: 0o600, flush: true });
  await pipeline(lines, createGzip({ level: 1, chunkSize: 2 ** 18 }), file);
}

async function* readLines(path: string): AsyncGenerator<Buffer, undefined> {
  const unzipped = createGunzip({ chunkSize: 2 ** 18 });
  // A failure also ends `unzipped`, and is reported where that is read.
  pipeline(createReadStream(path), unzipped).catch(() => {});
  let parts: Buffer[] = [];
  let length = 0;
  try {
    for await (let chunk of unzipped as AsyncIterable<Buffer>) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...parts, chunk.subarray(0, end + 1)]);
        [parts, length, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      parts.push(chunk);
      if ((length += chunk.length) > LONGEST_LINE) throw altered();
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "Z_BUF_ERROR") throw truncated();
    if (code === "Z_DATA_ERROR") throw message.includes("header check") ? notABackup() : altered();
    throw error;
  }
  if (length > 0) yield Buffer.concat(parts);
}

function parse(line: Buffer) {
  try {
    return JSON.parse(line.toString()) ?? {};
  } catch {
    throw line.at(-1) === NEWLINE ? altered() : truncated();
  }
}

const isText = (value: unknown) => typeof value === "string";
const isNames = (value: unknown) => Array.isArray(value) && value.every(isText);
const isRowOf = (width: number) => (row: unknown) =>
  Array.isArray(row) && row.length === width && row.every((value) => value === null || isText(value));

/** `batches` throws at its end unless the whole file is as it was written, so act on none of it before then. */
export async function openBackup<Extra>(path: string) {
  const lines = readLines(path);
  const { value: first } = await lines.next();
  if (!first?.subarray(0, OPENING.length).equals(Buffer.from(OPENING))) throw notABackup();
  const heading: Heading<Extra> & { version: number } = parse(first);
  if (heading.version > VERSION) {
    throw new BackupRefusal(
      `This backup has format ${heading.version}, and this build reads format ${VERSION}. Use a later Priorwork.`,
    );
  }
  const tables = new Map(Object.entries(heading.tables ?? {}));
  if (!isNames(heading.migrations) || ![...tables.values()].every(isNames)) throw altered();

  const digest = createHash("sha256").update(first);
  const opened = { heading, sha256: "", batches: readBatches() };
  async function* readBatches(): AsyncGenerator<Batch, undefined> {
    for await (const line of lines) {
      if (opened.sha256) throw altered();
      const { table, rows, sha256 } = parse(line);
      if (sha256) {
        if (sha256 !== digest.digest("hex")) throw altered();
        opened.sha256 = sha256;
        continue;
      }
      const columns = tables.get(table);
      if (!columns || !Array.isArray(rows) || !rows.every(isRowOf(columns.length))) throw altered();
      digest.update(line);
      yield { table, rows };
    }
    if (!opened.sha256) throw truncated();
  }
  return opened;
}
