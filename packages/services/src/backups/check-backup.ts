// Needs no database, so a backup can be tested wherever it is kept.
import { BackupRefusal, demandKnown, openBackup } from "@priorwork/db/backup";
import { z } from "zod";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import type { Memory } from "../audit/memory";
import { type Checkpoint, checkChain, checkpointSchema, fingerprintOf, type Link } from "../proof";

const memorySchema = z.object({
  publicKeys: z.array(z.base64()),
  checkpoints: z.array(checkpointSchema),
}) satisfies z.ZodType<Memory>;

/** From Postgres's text, in UTC. What is no time stays as it is, and fails its hash. */
const isoTime = (text: string) => new Date(`${text.replace(" ", "T")}:00`).toJSON() ?? text;

type Fields = Record<string, string>;

const toCheckpoint = (row: Fields): Checkpoint => ({
  ...(row as unknown as Checkpoint),
  sequence: Number(row.sequence),
  signedAt: isoTime(row.signedAt ?? ""),
});

const toLink = (row: Fields): Link => ({
  ...(row as unknown as Link),
  sequence: Number(row.sequence),
  createdAt: isoTime(row.createdAt ?? ""),
});

/** Splits events that come chain by chain, holding only one at a time. */
async function* byChain(links: AsyncIterator<Link, undefined>) {
  let next = (await links.next()).value;
  while (next) {
    const { chain } = next;
    async function* own() {
      for (; next?.chain === chain; next = (await links.next()).value) yield next;
    }
    yield { chain, links: own() };
    // A check stops at the first fault.
    while (next?.chain === chain) next = (await links.next()).value;
  }
}

export type CheckedBackup = Awaited<ReturnType<typeof checkBackup>>;

/**
 * Reads the whole file. It refuses one that is damaged or from a later build, and names each audit trail that is
 * broken. `later` are checkpoints from elsewhere, and `unreached` those of them that the backup does not lead to.
 */
export async function checkBackup(path: string, later: Checkpoint[] = []) {
  const backup = await openBackup(path);
  const { createdAt, migrations, tables, extra } = backup.heading;
  await demandKnown(migrations, "This backup");
  const { data: memory } = memorySchema.safeParse(extra);
  if (!memory) throw new BackupRefusal("This backup was altered: its list of audit keys cannot be read.");

  const rowCounts = new Map<string, number>();
  const names = new Map([[ACCOUNTS_CHAIN, "Accounts"]]);
  const checkpoints = new Map<string, Checkpoint[]>();
  const keys = new Set(memory.publicKeys);
  const note = (checkpoint: Checkpoint) => {
    const own = checkpoints.get(checkpoint.chain) ?? [];
    checkpoints.set(checkpoint.chain, own);
    own.push(checkpoint);
    keys.add(checkpoint.publicKey);
  };
  memory.checkpoints.forEach(note);
  const unreached = new Map(later.map((checkpoint) => [checkpoint.hash, checkpoint]));

  async function* readLinks(): AsyncGenerator<Link, undefined> {
    for await (const { table, rows } of backup.batches) {
      if (table === "Checkpoint" && rowCounts.has("AuditEvent"))
        throw new BackupRefusal("This backup was altered: its tables are out of order.");
      rowCounts.set(table, (rowCounts.get(table) ?? 0) + rows.length);
      if (!["Project", "Checkpoint", "AuditEvent"].includes(table)) continue;
      for (const values of rows) {
        const row: Fields = Object.fromEntries(values.map((value, index) => [tables[table]?.[index], value]));
        if (table === "Project") names.set(row.id ?? "", `“${row.name}”`);
        else if (table === "Checkpoint") note(toCheckpoint(row));
        else {
          unreached.delete(row.hash ?? "");
          yield toLink(row);
        }
      }
    }
  }

  const checked = new Set<string>();
  const broken: string[] = [];
  async function check(chain: string, links: AsyncIterable<Link> | Link[]) {
    checked.add(chain);
    const verdict = await checkChain({ chain, links, checkpoints: checkpoints.get(chain) ?? [] });
    if (!verdict.intact) broken.push(`${names.get(chain) ?? chain}: ${verdict.reason}`);
  }
  for await (const { chain, links } of byChain(readLinks())) await check(chain, links);
  // A trail that was erased whole is missed by its project, or by a checkpoint.
  const expected = [...names.keys(), ...checkpoints.keys()];
  for (const chain of expected) {
    if (!checked.has(chain) && (chain !== ACCOUNTS_CHAIN || rowCounts.has("User"))) await check(chain, []);
  }

  const count = (table: string) => rowCounts.get(table) ?? 0;
  return {
    createdAt,
    sha256: backup.sha256,
    memory,
    counts: {
      account: count("User"),
      project: count("Project"),
      version: count("Version"),
      signature: count("Signature"),
      file: count("StoredFile"),
      event: count("AuditEvent"),
    },
    trails: checked.size,
    fingerprints: Array.from(keys, fingerprintOf),
    broken,
    unreached: Array.from(unreached.values(), (one) => ({ ...one, name: names.get(one.chain) ?? one.chain })),
  };
}
