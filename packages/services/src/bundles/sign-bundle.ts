import { type KeyObject, sign } from "node:crypto";
import { jsonBytes, manifestOf, PATHS } from "@priorwork/report/bundle";
import { publicKeyOf } from "../proof";

/** Adds the manifest and its signature. It begins with a brace, so it can never pass for a checkpoint. */
export function withManifest(
  members: Map<string, Uint8Array>,
  privateKey: KeyObject,
): Map<string, Uint8Array> {
  const manifest = jsonBytes(manifestOf(members, publicKeyOf(privateKey)));
  return new Map([
    ...members,
    [PATHS.manifest, manifest],
    [PATHS.signature, sign(null, manifest, privateKey)],
  ]);
}
