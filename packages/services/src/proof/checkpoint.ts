import { createHash, createPublicKey, type KeyObject, sign, verify } from "node:crypto";

type Statement = { chain: string; sequence: number; hash: string; signedAt: string };

/** A server's word that, at this time, this event of the chain had this hash, which covers all before it. */
export type Checkpoint = Statement & {
  /** Ed25519, as DER SubjectPublicKeyInfo in base64. */
  publicKey: string;
  signature: string;
};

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

/** Whether the key that it names signed it. Whose key that is, the caller must judge by its fingerprint. */
export function isAuthentic({ publicKey, signature, ...statement }: Checkpoint): boolean {
  try {
    const key = createPublicKey({ key: Buffer.from(publicKey, "base64"), type: "spki", format: "der" });
    return (
      key.asymmetricKeyType === "ed25519" &&
      verify(null, messageOf(statement), key, Buffer.from(signature, "base64"))
    );
  } catch {
    return false;
  }
}
