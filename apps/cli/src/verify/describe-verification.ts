import { UNREPRODUCED, verifiedInWords } from "@priorwork/domain/bundles";
import { LABEL_NAMES } from "@priorwork/domain/labels";
import type { Check, Verification } from "@priorwork/services/verify";
import { EXIT, exitCodeOf } from "./exit-code";

const MOST_FINDINGS = 25;

function describeCheck({ name, summary, findings, unreproduced }: Check): string[] {
  const lines = [
    ...findings.map(({ member, message }) => `${member}: ${message}`),
    ...unreproduced.map(({ member, engine, message }) => `${member}, by engine ${engine}: ${message}`),
  ];
  if (lines.length === 0) return [`  ok      ${name}: ${summary}`];
  const more = lines.length - MOST_FINDINGS;
  return [
    `  ${findings.length > 0 ? "FAILED " : "DIFFERS"} ${name}`,
    ...lines.slice(0, MOST_FINDINGS).map((line) => `            ${line}`),
    ...(more > 0 ? [`            And ${more} more, which --json lists.`] : []),
  ];
}

function describeLabels({ targets }: NonNullable<Verification["record"]>): string[] {
  return targets.flatMap(({ name, inForce, versions }) => [
    `${name}${versions.length === 0 ? ": no versions" : ""}`,
    ...versions.map(({ number, labels: { label } }) => {
      const kind = `${LABEL_NAMES[label.kind]}${number === inForce ? ", the plan in force" : ""}`;
      return `  Version ${number}: ${kind}. ${label.reason}`;
    }),
  ]);
}

const listed = (title: string, items: string[]) =>
  items.length > 0 ? [title, ...items.map((item) => `  - ${item}`)] : [];

function verdictOf(verification: Verification, hasExpectedKey: boolean): string {
  const { verified, intact, checks } = verification;
  if (verified || exitCodeOf(verification) === EXIT.partly) {
    return hasExpectedKey
      ? `${verifiedInWords(checks)}, and signed with the expected key.`
      : `${verifiedInWords(checks)}. Compare the key with the server's, or pass that with --key.`;
  }
  if (intact) {
    const key = hasExpectedKey ? "It is signed with the expected key." : "Compare the key with the server's.";
    return `INTACT, BUT NOT REPRODUCED. ${UNREPRODUCED} ${key}`;
  }
  const members = [...new Set(checks.flatMap(({ findings }) => findings.map(({ member }) => member)))];
  return `NOT VERIFIED. The first fault is in ${members[0]}.`;
}

/** Lines, with an empty one between paragraphs. */
export function describeVerification(verification: Verification, hasExpectedKey: boolean): string[] {
  const { record, fingerprint, checks, notes, unprovable } = verification;
  const heading = record
    ? [record.project.name, `Exported by ${record.exported.by} at ${record.exported.at}`]
    : [];
  const paragraphs = [
    [...heading, `Key fingerprint: ${fingerprint ?? "unknown"}`],
    checks.flatMap(describeCheck),
    record ? describeLabels(record) : [],
    listed("Notes:", notes),
    listed("This cannot prove:", unprovable),
    [verdictOf(verification, hasExpectedKey)],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
