// The part of a notary's folder that goes with a backup. The private key is not part of it.
import { readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import type { Checkpoint } from "../proof";
import { type AuditPlace, ignoring, layoutOf } from "./notary";

export type { AuditPlace };
export type Memory = { publicKeys: string[]; checkpoints: Checkpoint[] };

async function readEach(folder: string, extension: string): Promise<string[]> {
  const texts: string[] = [];
  for (const name of (await readdir(folder).catch(ignoring("ENOENT"))) ?? [])
    if (name.endsWith(extension)) texts.push((await readFile(join(folder, name), "utf8")).trim());
  return texts;
}

export async function readMemory(place: AuditPlace | undefined): Promise<Memory> {
  if (!place) return { publicKeys: [], checkpoints: [] };
  const { keys, latest } = layoutOf(place);
  return {
    publicKeys: await readEach(keys, ".pub"),
    checkpoints: (await readEach(latest, ".json")).map((text) => JSON.parse(text)),
  };
}

/** Adds these keys and puts these checkpoints in place. Gives the folder to which any earlier ones were moved. */
export async function replaceMemory(place: AuditPlace, { publicKeys, checkpoints }: Memory) {
  const { latest, make, trust, remember } = layoutOf(place);
  const hasEarlier = (await readEach(latest, ".json")).length > 0;
  const aside = `${latest}.before-${new Date().toISOString().replaceAll(":", "-")}`;
  if (hasEarlier) await rename(latest, aside);
  await make();
  for (const publicKey of publicKeys) await trust(publicKey);
  for (const checkpoint of checkpoints) await remember(checkpoint);
  return hasEarlier ? aside : undefined;
}
