import { dayInWords } from "@priorwork/domain/labels";
import { CORRECTION_REASON_LABELS } from "@priorwork/domain/records";
import { currentInWords } from "@priorwork/domain/wording";
import { paragraph, section, table } from "../../model";
import { derivationBlocks } from "../shared/derivation";
import { columns, displayOf } from "../shared/words";
import type { ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";

export function dataSection({ cut: { name, revisions } }: ReportSnapshot, { asked }: Contents) {
  const display = displayOf(asked.version);
  const [latest] = revisions;
  const cutoff = latest?.cutoffDate ? `, with data up to ${dayInWords(latest.cutoffDate)}` : "";
  const origin = latest?.records
    ? "derived from participants' records by the steps below"
    : "entered as summary figures";
  return section(
    { id: "data", title: "Current data" },
    paragraph(
      `The data cut is “${name}”${cutoff}. Its outcomes were ${origin}. ${currentInWords(asked.run.current, display)}`,
    ),
    latest?.records && derivationBlocks(latest.records, "the current trial"),
    revisions.length > 1 &&
      table({
        caption: "Revisions of the outcomes",
        columns: columns("Revision", "Entered", "Outcomes", "Reason"),
        rows: revisions
          .toReversed()
          .map(({ number, createdAt, current, correction }) => [
            String(number),
            dayInWords(createdAt),
            current ? currentInWords(current, display) : "None for this target.",
            correction
              ? [CORRECTION_REASON_LABELS[correction.reason], correction.note].filter(Boolean).join(": ")
              : "First entry",
          ]),
      }),
  );
}
