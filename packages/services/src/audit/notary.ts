import { createPrivateKey, hkdfSync, type KeyObject, randomBytes, randomUUID } from "node:crypto";
import { link, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type Checkpoint, fingerprintOf, publicKeyOf } from "../proof";

/** What a server keeps out of the database, so that whoever owns the database cannot forge or remove it. */
export type Notary = {
  privateKey: KeyObject;
  fingerprint: string;
  /** Of every key that this server has used, and any that its operator has added. */
  knownFingerprints: () => Promise<string[]>;
  /** The chains that it has signed. */
  chains: () => Promise<string[]>;
  lastSigned: (chain: string) => Promise<Checkpoint | undefined>;
  remember: (checkpoint: Checkpoint) => Promise<void>;
};

/** PKCS #8 for an Ed25519 key, up to its 32-byte seed (RFC 8410). */
const KEY_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

export function keyFrom(secret: string): KeyObject {
  const seed = Buffer.from(hkdfSync("sha256", secret, "", "Priorwork checkpoints", 32));
  return createPrivateKey({ key: Buffer.concat([KEY_PREFIX, seed]), type: "pkcs8", format: "der" });
}

/** The servers of one database share it, and no reader of that database has it. Losing it only signs people out. */
export function cookieKeyOf({ privateKey }: Notary): string {
  const secret = privateKey.export({ type: "pkcs8", format: "der" });
  return Buffer.from(hkdfSync("sha256", secret, "", "Priorwork cookies", 32)).toString("hex");
}

export const ignoring = (code: string) => (error: NodeJS.ErrnoException) =>
  error.code === code ? undefined : Promise.reject(error);

/** A crash or another server never sees half a file. `link` keeps one that is there, and `rename` replaces it. */
async function writeWhole(path: string, text: string, put: typeof rename): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  await writeFile(draft, text, { mode: 0o600, flush: true });
  await put(draft, path).catch(ignoring("EEXIST"));
  await rm(draft, { force: true });
}

async function keptSecret(path: string): Promise<string> {
  await writeWhole(path, randomBytes(32).toString("base64url"), link);
  const secret = (await readFile(path, "utf8")).trim();
  if (secret.length < 32) throw new Error(`${path} holds fewer than 32 characters.`);
  return secret;
}

const namesIn = async (folder: string, extension: string) =>
  (await readdir(folder)).filter((name) => name.endsWith(extension)).map((name) => basename(name, extension));

export type AuditPlace = {
  folder: string;
  /** Tells apart the databases that one folder has served. */
  database: string;
};

export function layoutOf({ folder, database }: AuditPlace) {
  const [keys, latest] = [join(folder, "keys"), join(folder, "checkpoints", encodeURIComponent(database))];
  // A chain's name comes from the database, which must not be able to choose a path.
  const fileOf = (chain: string) => join(latest, `${encodeURIComponent(chain)}.json`);
  return {
    keys,
    latest,
    fileOf,
    make: async (): Promise<void> => {
      for (const path of [keys, latest]) await mkdir(path, { recursive: true, mode: 0o700 });
    },
    trust: (publicKey: string) =>
      writeWhole(join(keys, `${fingerprintOf(publicKey)}.pub`), `${publicKey}\n`, rename),
    remember: (checkpoint: Checkpoint) =>
      writeWhole(fileOf(checkpoint.chain), JSON.stringify(checkpoint), rename),
  };
}

/** Several servers share a `secret`. Without one, the folder keeps its own. */
export async function openNotary({ secret, ...place }: AuditPlace & { secret?: string }): Promise<Notary> {
  const { keys, latest, fileOf, make, trust, remember } = layoutOf(place);
  await make();
  const privateKey = keyFrom(secret ?? (await keptSecret(join(place.folder, "secret"))));
  const fingerprint = fingerprintOf(publicKeyOf(privateKey));
  await trust(publicKeyOf(privateKey));
  return {
    privateKey,
    fingerprint,
    knownFingerprints: () => namesIn(keys, ".pub"),
    chains: async () => (await namesIn(latest, ".json")).map(decodeURIComponent),
    async lastSigned(chain) {
      const text = await readFile(/* turbopackIgnore: true */ fileOf(chain), "utf8").catch(
        ignoring("ENOENT"),
      );
      return text && JSON.parse(text);
    },
    remember,
  };
}

// The command and the web app are bundled apart, and run in one process.
const shared: typeof globalThis & { priorworkNotary?: Notary } = globalThis;

export const appointNotary = (notary: Notary | undefined): void => void (shared.priorworkNotary = notary);

/** There is none outside `priorwork serve`. */
export const appointedNotary = (): Notary | undefined => shared.priorworkNotary;
