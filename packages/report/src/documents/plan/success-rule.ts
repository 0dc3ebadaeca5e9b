import { ruleInPlainWords } from "@priorwork/domain/briefing";
import {
  claimInWords,
  effectName,
  formatStatedPercent,
  inList,
  isAdjusted,
  successRuleInWords,
} from "@priorwork/domain/wording";
import { paragraph, section, strong } from "../../model";
import { displayOf } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

export function successSection({ version }: PlanSnapshot) {
  const display = displayOf(version);
  const { model } = version.plan;
  const { success, thresholds, level } = model;
  const claims = thresholds.map((above) => `P(${claimInWords({ above }, display)})`);
  return section(
    "Success rule",
    success
      ? [
          paragraph(strong(successRuleInWords(success, display))),
          paragraph(
            `P is a posterior probability under the primary analysis. ${ruleInPlainWords(success, display).replace(/^The/, "That is, the")}`,
            isAdjusted(model) && ` It judges the ${effectName(model.regression.target, display, model)}.`,
          ),
        ]
      : paragraph("There is no success rule, so the analysis gives estimates and no decision."),
    paragraph(
      `Estimates are reported with equal-tailed ${formatStatedPercent(level)} credible intervals`,
      claims.length > 0 ? `, and with ${inList(claims)}.` : ".",
    ),
  );
}
