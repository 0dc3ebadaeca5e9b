import { countOf } from "@priorwork/data/steps";
import { borrowedScale, formatStatedPercent } from "@priorwork/domain/wording";
import { FOREST_LEVEL, forestAxis, forestRows } from "../../charts/source-rows";
import { figure, paragraph, section } from "../../model";
import { unusedTable, usedTable } from "../shared/sources";
import { asWritten, displayOf } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

export function evidenceSection({ version }: PlanSnapshot) {
  const { sources, plan, target, selectionCriteria } = version;
  if (sources.length === 0)
    return section("Historical evidence", paragraph("No historical source was considered."));
  const scale = borrowedScale(displayOf(version));
  const rows = forestRows(sources, target, scale.factor);
  return section(
    "Historical evidence",
    section("Selection criteria", asWritten(selectionCriteria)),
    section(
      "Sources used and excluded",
      paragraph(
        `The team considered ${countOf(sources.length, "source")}, and the primary analysis borrows from ${plan.sourceIds.length === sources.length ? (sources.length > 1 ? "them all" : "it") : plan.sourceIds.length || "none"}.`,
      ),
      usedTable(version),
      unusedTable(version),
      rows.length > 0 &&
        figure({
          caption: "The sources' own estimates",
          chart: {
            kind: "sources",
            rows,
            level: FOREST_LEVEL,
            axisLabel: forestAxis(displayOf(version)),
          },
          note: `Each source by itself, with its ${formatStatedPercent(FOREST_LEVEL)} interval. Where harmonization changed its figures, both are shown.`,
        }),
    ),
  );
}
