import { AXIS_NAMES, tipsInWords } from "@priorwork/domain/wording";
import { bullets, definitions, figure, paragraph, section } from "../../model";
import { displayOf } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned } from "./headline";

/** The curves mark the plan's own values, so any other version gets sentences alone. */
export function tippingSection(analysed: Analysed, isPlan: boolean) {
  const { version, run } = analysed;
  const { borrowing, success: rule } = version.plan.model;
  if (!rule || run.summary.tipping.length === 0) return undefined;
  const context = { display: displayOf(version), centre: run.summary.centre ?? null, borrowing };
  return section(
    "Tipping points",
    paragraph(
      "One setting of the primary analysis is varied at a time, with the data and all else fixed, to find where the decision would change.",
    ),
    bullets(
      run.summary.tipping.map(
        (each) => "reason" in each && `${AXIS_NAMES[each.vary]} could not be traced. ${each.reason}`,
      ),
    ),
    !isPlan &&
      definitions(run.tippingCurves.map((curve) => [AXIS_NAMES[curve.vary], tipsInWords(curve, context)])),
    isPlan &&
      run.tippingCurves.map((curve) =>
        figure({
          caption: captioned(analysed, `Tipping curve: ${AXIS_NAMES[curve.vary].toLowerCase()}`),
          chart: { kind: "tipping", curve, rule, context },
          note: tipsInWords(curve, context),
        }),
      ),
  );
}
