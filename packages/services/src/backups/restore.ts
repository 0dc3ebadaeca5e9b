import { BackupRefusal, loadDatabase, type Target } from "@priorwork/db/backup";
import { KEY_IN_USE } from "../audit/agree-key";
import { type AuditPlace, readMemory, replaceMemory } from "../audit/memory";
import { layoutOf } from "../audit/notary";
import { checkBackup } from "./check-backup";

const MOST_LISTED = 20;

export type Destination = {
  /** Called only once the file has passed its checks. */
  open: () => Promise<Target & { close: () => Promise<void> }>;
  audit?: AuditPlace;
};

export type Consent = {
  /** To trails that are broken in the backup. They still show as broken. */
  allowBroken?: boolean;
  /** To going back behind events that this server has signed. */
  rewind?: boolean;
};

function refusal(heading: string, items: string[], remedy: string) {
  const more = items.length > MOST_LISTED ? [`And ${items.length - MOST_LISTED} more.`] : [];
  const lines = [...items.slice(0, MOST_LISTED), ...more].map((item) => `  ${item}`);
  return new BackupRefusal([heading, ...lines, remedy].join("\n"));
}

/** Checks the whole file, then fills an unused database with all of it or none. */
export async function restore(path: string, { open, audit }: Destination, consent: Consent = {}) {
  const checked = await checkBackup(path, (await readMemory(audit)).checkpoints);
  if (checked.broken.length > 0 && !consent.allowBroken) {
    throw refusal(
      "These audit trails are broken in the backup:",
      checked.broken,
      "Use another backup, or add --allow-broken to restore them as they are.",
    );
  }
  function approve(discarded: string[]): void {
    const lost = checked.unreached.filter(({ hash }) => !discarded.includes(hash));
    if (lost.length === 0 || consent.rewind) return;
    throw refusal(
      "This server has signed events that the backup does not hold:",
      lost.map(({ name, sequence, signedAt }) => `${name}: event ${sequence}, signed at ${signedAt}`),
      "Use a later backup, or add --rewind to go on without them. Their checkpoints are then kept aside as evidence.",
    );
  }

  const target = await open();
  try {
    // A folder that cannot be written should stop the restore before it has happened.
    if (audit) await layoutOf(audit).make();
    const { sha256, memory } = checked;
    let keptAside: string | undefined;
    const loaded = await loadDatabase(target, {
      path,
      sha256,
      withoutSecrets: [KEY_IN_USE],
      approve,
      async beforeCommit() {
        keptAside = audit && (await replaceMemory(audit, memory));
      },
    });
    return { ...checked, ...loaded, keptAside };
  } finally {
    await target.close();
  }
}
