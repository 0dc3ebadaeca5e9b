import { DOCUMENT_NAMES, type DocumentChoice } from "@priorwork/domain/documents";
import { analysisPlan, methodsToCopy, resultsReport } from "@priorwork/report/documents";
import type { Document } from "@priorwork/report/model";
import { readCuts, sealedNotice } from "../cuts/read-cuts";
import { versionInWords } from "../review/signatures";
import { found, pack, type ProjectScope } from "../use-case";
import { readPlanSnapshot, readReportSnapshot } from "./read-snapshots";
import type { StoredVersion, Versions } from "./read-versions";

type Written = {
  /** Without its own signatures. */
  document: Document;
  /** The methods paragraph, as plain text. */
  methods: string;
  /** Of a report. */
  runId?: string;
  cut?: { id: string; name: string; sealed: boolean };
};

export type Composed = Written & { version: StoredVersion; subject: string; content: string; hash: string };

async function writePlan(scope: ProjectScope, versions: Versions, number: number): Promise<Written | string> {
  const snapshot = await readPlanSnapshot(scope, versions, number);
  if (typeof snapshot === "string") return snapshot;
  return { document: analysisPlan(snapshot), methods: methodsToCopy(snapshot.version, snapshot.prior) };
}

async function writeReport(
  scope: ProjectScope,
  versions: Versions,
  { number, cutId }: DocumentChoice,
): Promise<Written | string> {
  if (!cutId) return "A results report needs a data cut whose outcomes are open to you.";
  const cut = found((await readCuts(scope, cutId))[0], "data cut");
  if (!cut.readable) return sealedNotice(cut);
  const snapshot = await readReportSnapshot(scope, versions, number, cut);
  if (typeof snapshot === "string") return snapshot;
  const document = resultsReport(snapshot);
  if (typeof document === "string") return document;
  const [run] = snapshot.versions.find(({ version }) => version.number === number)?.runs ?? [];
  const methods = methodsToCopy(
    await versions.version(versions.inForce ?? number),
    snapshot.prior,
    run?.current,
  );
  return { document, methods, runId: run?.id, cut: { id: cut.id, name: cut.name, sealed: cut.sealed } };
}

/** The document as the record now gives it, or why there is none. It renders nothing, so it is quick. */
export async function compose(
  scope: ProjectScope,
  versions: Versions,
  choice: DocumentChoice,
): Promise<Composed | string> {
  const { kind, number } = choice;
  const version = await versions.version(number);
  const written = await (kind === "plan"
    ? writePlan(scope, versions, number)
    : writeReport(scope, versions, choice));
  if (typeof written === "string") return written;
  const of = versionInWords(number, version.target.definition.name);
  const subject = `the ${DOCUMENT_NAMES[kind].toLowerCase()} of ${of}${written.cut ? ` on “${written.cut.name}”` : ""}`;
  return { ...written, version, subject, ...pack(written.document) };
}
