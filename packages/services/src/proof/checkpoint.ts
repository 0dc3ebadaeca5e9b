import { createHash, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { z } from "zod";

type Statement = { chain: string; sequence: number; hash: string; signedAt: string };

/** A server's word that, at this time, this event of the chain had this hash, which covers all before it. */
export type Checkpoint = Statement & {
  /** Ed25519, as DER SubjectPublicKeyInfo in base64. */
  publicKey: string;
  signature: string;
};

export const checkpointSchema = z.object({
  chain: z.string(),
  sequence: z.int32().positive(),
  hash: z.string(),
  signedAt: z.iso.datetime(),
  publicKey: z.string(),
  signature: z.string(),
});

const messageOf = ({ chain, sequence, hash, signedAt }: Statement) =>
  Buffer.from(["Priorwork checkpoint 1", chain, sequence, hash, signedAt].join("\n"));

export const publicKeyOf = (privateKey: KeyObject): string =>
  createPublicKey(privateKey).export({ type: "spki", format: "der" }).toString("base64");

export const fingerprintOf = (publicKey: string): string =>
  createHash("sha256").update(publicKey, "base64").digest("hex");

export const signCheckpoint = (statement: Statement, privateKey: KeyObject): Checkpoint => ({
  ...statement,
  publicKey: publicKeyOf(privateKey),
  signature: sign(null, messageOf(statement), privateKey).toString("base64"),
});

export function isSignedBy(publicKey: string, message: Uint8Array, signature: Uint8Array): boolean {
  try {
    const key = createPublicKey({ key: Buffer.from(publicKey, "base64"), type: "spki", format: "der" });
    return key.asymmetricKeyType === "ed25519" && verify(null, message, key, signature);
  } catch {
    return false;
  }
}

/** Whether the key that it names signed it. Whose key that is, the caller must judge by its fingerprint. */
export const isAuthentic = ({ publicKey, signature, ...statement }: Checkpoint): boolean =>
  isSignedBy(publicKey, messageOf(statement), Buffer.from(signature, "base64"));
