import { readFileSync, statSync } from "node:fs";
import { checkPackedSize, refuse } from "@priorwork/report/bundle";
import { verifyBundle } from "@priorwork/services/verify";
import { Refusal } from "@priorwork/stats/schema";
import { printable } from "../printable";
import { attempt } from "../read-json";
import { describeVerification } from "./describe-verification";
import { EXIT, exitCodeOf } from "./exit-code";

/** As it is printed, or as it was copied out in groups. */
function readFingerprint(typed: string): string {
  const digits = typed.toLowerCase().replace(/[\s:]/g, "");
  return /^[\da-f]{64}$/.test(digits)
    ? digits
    : refuse("--key must be a whole fingerprint, of 64 hexadecimal digits.");
}

function readZip(file: string): Uint8Array {
  const stats = attempt(() => statSync(file), "a file that can be read");
  if (stats.isDirectory()) refuse("This is a folder. Give the zip file, or zip the folder again.");
  checkPackedSize(stats.size);
  return attempt(() => readFileSync(file), "a file that can be read");
}

/** Returns the exit code. */
export async function verify(file: string, { json, key }: { json: boolean; key?: string }): Promise<number> {
  try {
    const expectedKey = key === undefined ? undefined : readFingerprint(key);
    const verification = await verifyBundle(readZip(file), { expectedKey });
    process.stdout.write(
      json
        ? `${JSON.stringify({ file, ...verification })}\n`
        : printable([file, ...describeVerification(verification, expectedKey !== undefined)]),
    );
    return exitCodeOf(verification);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(printable([`${file}: ${error.message}`]));
    return EXIT.refused;
  }
}
