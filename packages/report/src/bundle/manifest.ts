import { hash } from "node:crypto";
import { ENGINE_VERSION } from "@priorwork/stats/schema";
import { z } from "zod";
import { refuse } from "./zip";

const FORMAT = "Priorwork bundle";
const FORMAT_VERSION = 1;

/** The members that every bundle has. The trail names the rest. */
export const PATHS = {
  readme: "README.txt",
  manifest: "manifest.json",
  signature: "manifest.sig",
  trail: "audit-trail.json",
  labels: "labels.json",
  signatures: "signatures.json",
};

export const jsonBytes = (value: object): Uint8Array => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** Nothing if it is not JSON. */
export function jsonIn(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

const heading = z.object({ format: z.literal(FORMAT), version: z.int().positive() });
const manifestSchema = heading.extend({
  /** That derived the labels. */
  engine: z.string().optional(),
  publicKey: z.string(),
  members: z.record(z.string(), z.string()),
});

export type Manifest = z.output<typeof manifestSchema>;

export const manifestOf = (members: Map<string, Uint8Array>, publicKey: string): Manifest => ({
  format: FORMAT,
  version: FORMAT_VERSION,
  engine: ENGINE_VERSION,
  publicKey,
  members: Object.fromEntries(Array.from(members, ([path, bytes]) => [path, hash("sha256", bytes)])),
});

/** Nothing if it is missing or is no manifest. */
export function readManifest(bytes: Uint8Array | undefined): Manifest | undefined {
  const json = jsonIn(bytes);
  const { version = FORMAT_VERSION } = heading.safeParse(json).data ?? {};
  if (version > FORMAT_VERSION) {
    refuse(
      `${PATHS.manifest} says that this bundle has format ${version}, and this release reads format ${FORMAT_VERSION}. Use a later Priorwork.`,
    );
  }
  return manifestSchema.safeParse(json).data;
}
