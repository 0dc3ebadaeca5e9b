import { z } from "zod";
import { DECISION_LABELS, DECISIONS } from "../../records";
import { changedFields, changes } from "../changes";
import { event, number, source, target, text } from "../define-event";

const file = { fileId: text, owner: text.nullable() };
/** Null for a file that came sealed, whose name could tell the team something. */
const fileName = text.nullable();

const fileInWords = ({ name, owner }: { name: string | null; owner: string | null }) =>
  `${name === null ? "a sealed file" : `the file “${name}”`}${owner === null ? "" : ` of “${owner}”`}`;

export const evidenceEvents = [
  event("source.added", { ...source, changes }, (e) => `added the source “${e.source}”`),
  event(
    "source.changed",
    { ...source, changes },
    (e) => `changed the ${changedFields(e.changes)} of the source “${e.source}”`,
  ),
  event(
    "source.harmonized",
    {
      ...source,
      ...target,
      revision: number,
      hash: text,
      decision: z.enum(DECISIONS).nullable(),
      reason: text,
    },
    (e) =>
      e.decision
        ? `decided on “${e.source}” for “${e.target}”: ${DECISION_LABELS[e.decision].label.toLowerCase()}`
        : `saved “${e.source}” as undecided for “${e.target}”`,
  ),
  event(
    "sources.imported",
    { ...target, sources: number, fileHash: text.nullable() },
    (e) =>
      `imported ${e.sources === 1 ? "1 source" : `${e.sources} sources`} from a table, for “${e.target}”`,
  ),
  event(
    "baseline.entered",
    { revision: number, hash: text },
    () => "entered the current trial's baseline figures",
  ),
  event(
    "file.uploaded",
    { ...file, name: fileName, hash: text.nullable() },
    (e) => `uploaded ${fileInWords(e)}`,
  ),
  event(
    "file.reread",
    { ...file, name: text, changes },
    (e) => `chose the ${changedFields(e.changes)} for reading ${fileInWords(e)}`,
  ),
  event("file.downloaded", { ...file, name: fileName }, (e) => `downloaded ${fileInWords(e)}`),
  event("file.purged", { ...file, name: text, hash: text, reason: text }, (e) => `purged ${fileInWords(e)}`),
  event(
    "worksheet.edited",
    { ...target, owner: text, revision: number },
    (e) => `edited the working steps of “${e.owner}” for “${e.target}”`,
  ),
];
