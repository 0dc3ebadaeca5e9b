import { countOf } from "@priorwork/data/steps";
import { startEmbedded, visitEmbedded } from "@priorwork/db/embedded";
import { backUp, checkBackup, type Consent, restore } from "@priorwork/services/backups";
import { outageOf } from "@priorwork/services/outage";
import { printable } from "../printable";
import { auditPlaceOf } from "../serve/audit-place";
import { exitCodeOf, Failure, failWith, reasonOf } from "../serve/failure";
import { readSettings, type Settings } from "../serve/settings";
import { describeBackup } from "./describe-backup";

export type RestoreFlags = Consent & { check?: boolean };

const SECRETS =
  "It holds sealed outcomes, participants' files and password hashes, and is not encrypted. Only your account can\n" +
  "read it (mode 0600): keep it so, and away from the blinded team. It does not hold the private audit key.";

const say = (...lines: string[]) =>
  process.stdout.write(printable(lines.flatMap((line) => line.split("\n"))));

const CAUSES: Record<string, string> = {
  diskFull: "The disk is full.",
  databaseLost: "The database cannot be reached.",
  ENOENT: "There is no such file or folder.",
  EISDIR: "This is a folder.",
};

/** For `.catch`. A refusal can quote a project's name, so it is made safe to print. */
const failAs = (what: string) => (error: unknown) => {
  const cause =
    CAUSES[outageOf(error) ?? (error instanceof Error && "code" in error ? String(error.code) : "")];
  const reason = cause ? `${cause} (${reasonOf(error)})` : reasonOf(error);
  throw new Failure(printable([what, ...reason.split("\n")]).trimEnd());
};

function placeOf({ databaseUrl, dataFolder }: Settings): string {
  const server = databaseUrl && new URL(databaseUrl);
  return server ? `the database ${server.host}${server.pathname}` : `the data folder ${dataFolder}`;
}

function demandIntact({ broken }: { broken: string[] }): void {
  if (broken.length > 0) throw new Failure("An audit trail is broken. Restoring this needs --allow-broken.");
}

/** Returns the exit code. */
export const backup = (file: string) =>
  exitCodeOf(async () => {
    // An exit removes the unfinished file.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
    const settings = readSettings(process.env);
    const { databaseUrl, dataFolder } = settings;
    const { nextUrl, close } = databaseUrl
      ? { nextUrl: () => Promise.resolve(databaseUrl), close: () => {} }
      : await visitEmbedded(dataFolder).catch(failWith(`Cannot open ${placeOf(settings)}.`));
    const made = await backUp({ nextUrl, isEmbedded: !databaseUrl, audit: auditPlaceOf(settings) }, file)
      .catch(failAs(`No backup of ${placeOf(settings)} was written to ${file}.`))
      .finally(close);
    say(`Backed up ${placeOf(settings)} to ${file}`, ...describeBackup(made), "", SECRETS);
    demandIntact(made);
  });

async function openTarget({ databaseUrl, ownerUrl, dataFolder }: Settings) {
  if (databaseUrl) return { url: databaseUrl, ownerUrl, isEmbedded: false, close: () => Promise.resolve() };
  return { ...(await startEmbedded(dataFolder)), isEmbedded: true };
}

/** Returns the exit code. */
export const restoreFile = (file: string, { check, ...consent }: RestoreFlags) =>
  exitCodeOf(async () => {
    if (check) {
      const checked = await checkBackup(file).catch(failAs(`${file} cannot be restored.`));
      say(`${file} is whole.`, ...describeBackup(checked));
      return demandIntact(checked);
    }
    const settings = readSettings(process.env);
    const audit = auditPlaceOf(settings);
    const done = await restore(file, { open: () => openTarget(settings), audit }, consent).catch(
      failAs(`${file} was not restored into ${placeOf(settings)}.`),
    );
    const { migrated, jobs, foreignTables, keptAside, fingerprints, memory } = done;
    // A Postgres server's web servers need not share this command's folder.
    const trusted = settings.databaseUrl ? 0 : memory.publicKeys.length;
    const notes = [
      ...migrated.map((name) => `Applied migration ${name}.`),
      jobs > 0 && `${countOf(jobs, "unfinished job")} will be taken up again.`,
      foreignTables.length > 0 && `Left out, as not Priorwork's: ${foreignTables.join(", ")}.`,
      keptAside && `The checkpoints that were here are now in ${keptAside}.`,
      fingerprints.length > trusted &&
        "If an audit key above is an earlier one of yours, add it to PRIORWORK_FORMER_KEYS.",
      "Compare the digest and the keys with those that were noted at the backup. Then start the server.",
    ];
    say(
      `Restored ${file} into ${placeOf(settings)}`,
      ...describeBackup(done),
      "",
      ...notes.flatMap((note) => note || []),
    );
  });
