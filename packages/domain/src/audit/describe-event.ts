import { UNBLINDING_REASONS } from "../blinding";
import { CORRECTION_REASON_LABELS, DECISION_LABELS } from "../records";
import type { AuditEvent, Change } from "./events";

const list = new Intl.ListFormat("en-GB");

/** "timeOrigin" reads as "time origin". */
export const fieldInWords = (field: string): string =>
  field === "better" ? "good direction" : field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const changed = (changes: Change[]) => list.format(changes.map(({ field }) => fieldInWords(field)));

const fileInWords = ({ name, owner }: { name: string | null; owner: string | null }) =>
  `${name === null ? "a sealed file" : `the file “${name}”`}${owner === null ? "" : ` of “${owner}”`}`;

function runInWords({
  version,
  target,
  cut,
}: Omit<Extract<AuditEvent, { type: "run.requested" }>, "type">): string {
  const data = cut ? `the ${cut.sealed ? "sealed " : ""}data cut “${cut.name}”` : "its prior alone";
  return `version ${version} of “${target}” on ${data}`;
}

function deed(event: AuditEvent): string {
  switch (event.type) {
    case "setup.linkIssued":
      return "issued a setup link";
    case "account.created":
      return `created the ${event.isAdministrator ? "administrator's " : ""}account ${event.email}`;
    case "account.deactivated":
      return `deactivated the account ${event.email}`;
    case "account.reactivated":
      return `reactivated the account ${event.email}`;
    case "password.changed":
      return "changed their password";
    case "password.resetIssued":
      return `issued a password-reset link for ${event.email}`;
    case "password.reset":
      return "chose a new password through a reset link";
    case "password.refused":
      return `failed a password check for ${event.email ?? "an address with no account"}`;
    case "session.started":
      return "signed in";
    case "session.revoked":
      return "ended one of their sessions";
    case "invitation.created":
      return `invited ${event.email}${event.role ? ` as ${event.role}` : ""}`;
    case "invitation.revoked":
      return `revoked the invitation for ${event.email}`;
    case "project.created":
      return `created the project “${event.name}”`;
    case "project.changed":
      return `changed the project's ${changed(event.changes)}`;
    case "project.unblinded":
      return `unblinded the project: ${UNBLINDING_REASONS[event.cause]}`;
    case "member.joined":
      return `joined as ${event.role}`;
    case "member.roleChanged":
      return `changed the role of ${event.name} from ${event.from} to ${event.to}`;
    case "member.removed":
      return `ended the membership of ${event.name} (${event.role})`;
    case "target.created":
      return `defined the target “${event.target}”`;
    case "target.changed":
      return `changed the ${changed(event.changes)} of “${event.target}”${event.reopens ? ", which reopens its harmonizations" : ""}`;
    case "target.reranked":
      return `moved “${event.target}” from rank ${event.from} to ${event.to}`;
    case "source.added":
      return `added the source “${event.source}”`;
    case "source.changed":
      return `changed the ${changed(event.changes)} of the source “${event.source}”`;
    case "source.harmonized":
      return event.decision
        ? `decided on “${event.source}” for “${event.target}”: ${DECISION_LABELS[event.decision].label.toLowerCase()}`
        : `saved “${event.source}” as undecided for “${event.target}”`;
    case "sources.imported":
      return `imported ${event.sources === 1 ? "1 source" : `${event.sources} sources`} from a table, for “${event.target}”`;
    case "baseline.entered":
      return "entered the current trial's baseline figures";
    case "file.uploaded":
      return `uploaded ${fileInWords(event)}`;
    case "file.reread":
      return `chose the ${changed(event.changes)} for reading ${fileInWords(event)}`;
    case "file.downloaded":
      return `downloaded ${fileInWords(event)}`;
    case "file.purged":
      return `purged ${fileInWords(event)}`;
    case "worksheet.edited":
      return `edited the working steps of “${event.owner}” for “${event.target}”`;
    case "cut.opened":
      return `began the ${event.sealed ? "sealed " : ""}data cut “${event.cut}”`;
    case "cut.entered":
      return `entered the ${event.sealed ? "sealed " : ""}data cut “${event.cut}”`;
    case "cut.corrected":
      return `corrected the data cut “${event.cut}”: ${CORRECTION_REASON_LABELS[event.reason].toLowerCase()}`;
    case "cut.released":
      return `released the data cut “${event.cut}”`;
    case "draft.edited":
      return `edited ${event.fields.length === 1 ? "1 field" : `${event.fields.length} fields`} in the draft for “${event.target}”`;
    case "draft.acknowledged":
      return `took note of changed sources in the draft for “${event.target}”`;
    case "version.saved":
      return `saved version ${event.version} of “${event.target}”`;
    case "run.requested":
      return `ran ${runInWords(event)}`;
    case "run.cancelled":
      return `cancelled the run of ${runInWords(event)}`;
    case "version.run":
      return `recorded the result of ${runInWords(event)}`;
  }
}

/** One sentence: who did what. */
export function describeEvent(event: AuditEvent, actorName: string | null): string {
  const isAutomatic = event.type === "setup.linkIssued" || event.type === "version.run";
  return `${actorName ?? (isAutomatic ? "The server" : "Someone")} ${deed(event)}.`;
}
