// Needs no database or server. It repeats the server's work with the server's own functions.
import { UNPROVABLE } from "@priorwork/domain/bundles";
import { contentsOf, type Finding, openBundle, type OpenBundle, PATHS } from "@priorwork/report/bundle";
import { fingerprintOf } from "../../proof";
import { checkLabels } from "./check-labels";
import { checkManifest } from "./check-manifest";
import { checkRecord } from "./check-record";
import { checkResults } from "./check-results";
import { checkSignatures } from "./check-signatures";
import { checkSteps, toolsFor } from "./check-steps";
import { checkTrail } from "./check-trail";
import { type Checked, type Evidence, MALFORMED, type Observation } from "./evidence";
import { outlineRecord, type RecordOutline } from "./outline";

/** `findings` are faults. `unreproduced` is what another engine made, and this one does not give again. */
export type Check = {
  name: string;
  summary: string;
  findings: Finding[];
  unreproduced: Observation[];
  /** Results that were taken as stored, in whole or in part, for want of participants' files. */
  uncomputed?: number;
};

export type Verification = {
  /** No check found a fault: the bundle is what its key signed. */
  intact: boolean;
  /** That, and this release gives all its figures and labels again, with none taken as stored. */
  verified: boolean;
  /** Of the key that the manifest names. */
  fingerprint: string | null;
  checks: Check[];
  /** What was left unchecked in this bundle. */
  notes: string[];
  unprovable: string[];
  /** Only if it is intact. */
  record: RecordOutline | null;
};

type Options = {
  expectedKey?: string;
  /** Ends at the first check that fails. */
  quick?: boolean;
  onProgress?: (fraction: number) => void;
};

export async function verifyOpened(bundle: OpenBundle, options: Options = {}): Promise<Verification> {
  const checks: Check[] = [];
  const notes: string[] = [];
  const hasPassed = () => checks.every(({ findings }) => findings.length === 0);

  async function check<Result extends Checked>(name: string, work: () => Result | Promise<Result>) {
    if (options.quick && !hasPassed()) return undefined;
    try {
      const checked = await work();
      checks.push({
        name,
        summary: checked.summary,
        uncomputed: checked.uncomputed,
        findings: checked.findings.filter(({ engine }) => !engine),
        unreproduced: checked.findings.filter(({ engine }) => engine),
      });
      notes.push(...(checked.notes ?? []));
      return checked;
    } catch {
      checks.push({
        name,
        summary: "",
        findings: [{ member: PATHS.trail, message: MALFORMED }],
        unreproduced: [],
      });
      return undefined;
    }
  }

  await check("Manifest", () => checkManifest(bundle, options.expectedKey));
  const { events } = (await check("Audit trail", () => checkTrail(bundle))) ?? {};
  const evidence: Evidence | undefined = events && {
    events,
    items: contentsOf(events),
    members: bundle.members,
  };
  if (evidence) {
    const tools = toolsFor(evidence);
    await check("Record", () => checkRecord(evidence));
    await check("Signatures", () => checkSignatures(evidence));
    await check("Labels", () => checkLabels(evidence, bundle.manifest?.engine));
    await check("Steps", () => checkSteps(evidence, tools));
    await check("Results", () => checkResults(evidence, tools, options.onProgress));
  }
  const record = evidence && hasPassed() ? outlineRecord(evidence) : null;
  const fingerprint = bundle.manifest ? fingerprintOf(bundle.manifest.publicKey) : null;
  const intact = record !== null;
  const verified =
    intact && checks.every(({ unreproduced, uncomputed }) => unreproduced.length === 0 && !uncomputed);
  return { intact, verified, fingerprint, checks, notes, unprovable: UNPROVABLE, record };
}

/** Throws a refusal for what is no bundle, or is past the limits. */
export const verifyBundle = async (zip: Uint8Array, options?: Options): Promise<Verification> =>
  verifyOpened(await openBundle(zip), options);
