import { dayInWords } from "@priorwork/domain/labels";
import { paragraph, quotation, section } from "../../model";
import { amendmentBlocks } from "../shared/amendments";
import { signatureBlocks } from "../signatures";
import type { PlanSnapshot } from "../snapshot";

export function historySection({ version, amendments }: PlanSnapshot) {
  const { number, author, createdAt, note, signatures } = version;
  return section(
    "Amendments and approval",
    amendments.length > 0
      ? amendmentBlocks(amendments)
      : paragraph("No amendment has been approved up to this version."),
    paragraph(
      `Version ${number} was saved by ${author} on ${dayInWords(createdAt)}${note ? ", with this note:" : "."}`,
    ),
    note !== "" && quotation(note),
    signatureBlocks(`version ${number}`, signatures),
  );
}
