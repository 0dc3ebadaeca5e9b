import { createHash, randomBytes } from "node:crypto";
import canonicalize from "canonicalize";

const FORMAT = 1;

export const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

const canonicalJson = (value: object) => String(canonicalize(value));

/** SHA-256 over RFC 8785 JSON. */
export const hashOf = (value: object): string => sha256(canonicalJson(value));

/** A record's `content` and `hash` columns. */
export function pack<Data>(data: Data): { content: string; hash: string } {
  const content = canonicalJson({ format: FORMAT, data });
  return { content, hash: sha256(content) };
}

/** For outcomes, whose few possible values could otherwise be found by trying each against the hash. */
export const packSalted = <Data extends object>(data: Data) =>
  pack({ ...data, salt: randomBytes(16).toString("hex") });

export function unpack<Data>(content: string): Data {
  const stored: { format: number; data: Data } = JSON.parse(content);
  if (stored.format !== FORMAT)
    throw new Error(`A record has format ${stored.format}; this release reads ${FORMAT}.`);
  return stored.data;
}
