import { baselineColumns } from "@priorwork/data/steps";
import { dayInWords } from "@priorwork/domain/labels";
import { CORRECTION_REASON_LABELS } from "@priorwork/domain/records";
import { currentInWords } from "@priorwork/domain/wording";
import { bullets, paragraph, section, table } from "../../model";
import { derivationBlocks } from "../shared/derivation";
import { columns, displayOf } from "../shared/words";
import type { ReportSnapshot, Revision } from "../snapshot";
import type { Contents } from "./contents";

/** Another column can move an adjusted result, and leave every count as it was. */
function columnChanges(now: Revision, before?: Revision): string {
  if (!before?.records) return "";
  const [was, is] = [before, now].map(({ records }) => baselineColumns(records?.characteristics));
  const only = (lines: string[] = [], others: string[] = [], lead: string) =>
    lines.filter((line) => !others.includes(line)).map((line) => `\n${lead} ${line}.`);
  return [
    ...only(was, is, "Baseline column dropped for"),
    ...only(is, was, "Baseline column named for"),
  ].join("");
}

export function dataSection({ cut: { name, revisions } }: ReportSnapshot, { asked }: Contents) {
  const display = displayOf(asked.version);
  const [latest] = revisions;
  const passed = baselineColumns(asked.run.passed?.columns);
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
    passed.length > 0 && [
      paragraph(
        "The custodian passed on these baseline columns under the seal. Weights use them if they hold all that is weighted on, and a regression uses any that the cut does not name itself.",
      ),
      bullets(passed),
    ],
    revisions.length > 1 &&
      table({
        caption: "Revisions of the outcomes",
        columns: columns("Revision", "Entered", "Outcomes", "Reason"),
        rows: revisions.toReversed().map((revision, index, all) => {
          const { number, createdAt, current, correction } = revision;
          return [
            String(number),
            dayInWords(createdAt),
            current
              ? currentInWords(current, display) + columnChanges(revision, all[index - 1])
              : "None for this target.",
            correction
              ? [CORRECTION_REASON_LABELS[correction.reason], correction.note].filter(Boolean).join(": ")
              : "First entry",
          ];
        }),
      }),
  );
}
