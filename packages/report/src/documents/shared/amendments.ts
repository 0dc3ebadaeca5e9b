import { versionChanges } from "@priorwork/domain/compare";
import { dayInWords } from "@priorwork/domain/labels";
import { definitions, paragraph, strong } from "../../model";
import type { Amendment, Version } from "../snapshot";
import { asWritten } from "./words";

export function changesBetween(from: Version, to: Version) {
  const changes = versionChanges(from, to);
  if (changes.length === 0) return paragraph(`Its content is that of version ${from.number}.`);
  return definitions(changes.map(({ label, changed }) => [label, changed.join("\n")]));
}

export const amendmentBlocks = (amendments: Amendment[]) =>
  amendments.flatMap(({ from, to, at, reason }) => [
    paragraph(
      strong(`Version ${to.number}`),
      ` was approved on ${dayInWords(at)}, as a change to version ${from.number}. The reason given:`,
    ),
    asWritten(reason),
    changesBetween(from, to),
  ]);
