import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { BackupRefusal, dumpDatabase, SnapshotOvertaken } from "@priorwork/db/backup";
import { type AuditPlace, readMemory } from "../audit/memory";
import { type CheckedBackup, checkBackup } from "./check-backup";

const MOST_ATTEMPTS = 3;

export type BackupSource = {
  /** Asked once for each connection. */
  nextUrl: () => Promise<string>;
  isEmbedded: boolean;
  audit?: AuditPlace;
};

async function dump({ nextUrl, isEmbedded, audit }: BackupSource, path: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    // Read first, or a checkpoint that is signed meanwhile would lie past the snapshot's end.
    const memory = await readMemory(audit);
    try {
      return await dumpDatabase({ url: await nextUrl(), isEmbedded }, path, memory);
    } catch (error) {
      if (!(error instanceof SnapshotOvertaken) || attempt === MOST_ATTEMPTS) throw error;
      rmSync(path);
    }
  }
}

/** Writes a new file and reads it back. The name appears only when the file is whole. */
export async function backUp(source: BackupSource, path: string): Promise<CheckedBackup> {
  const demandFree = () => {
    if (existsSync(path)) throw new BackupRefusal("This file exists, and a backup never overwrites one.");
  };
  demandFree();
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const discard = () => rmSync(draft, { force: true });
  process.once("exit", discard);
  try {
    await dump(source, draft);
    const checked = await checkBackup(draft);
    demandFree();
    await rename(draft, path);
    return checked;
  } finally {
    discard();
    process.off("exit", discard);
  }
}
