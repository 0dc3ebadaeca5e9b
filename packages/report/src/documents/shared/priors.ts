import { ORIGIN_LABELS } from "@priorwork/domain/compare";
import { accountFor } from "@priorwork/domain/methods/accounts";
import { RATIONALE_LABELS, rationalesOf, WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import {
  beforeAdjustmentInWords,
  inList,
  isAdjusted,
  priorImplications,
  priorRow,
} from "@priorwork/domain/wording";
import { type CurrentData, isSurvival, type Result } from "@priorwork/stats/schema";
import { bullets, callout, paragraph, section, table } from "../../model";
import type { Version } from "../snapshot";
import { regressionPriorRows } from "./covariates";
import { methodText } from "./methods";
import { effectPriorRows } from "./survival";
import { asWritten, borrows, columns, displayOf, isSingleArm } from "./words";

export function priorsTable(version: Version, prior: Result, current?: CurrentData) {
  const display = displayOf(version);
  const { model, priorOrigin, elicited = [] } = version.plan;
  const rows = isAdjusted(model)
    ? [
        ...(borrows(version)
          ? accountFor(model.borrowing.method).settings(model.borrowing, display, prior)
          : []),
        ...regressionPriorRows(model, display),
      ]
    : [
        ...methodText(prior, display).priors,
        ...effectPriorRows(model),
        ...(["treatmentPrior", "noBorrowingPrior"] as const).flatMap((name) => {
          const own = model[name];
          return own && (name === "treatmentPrior" || (borrows(version) && !isSingleArm(version, current)))
            ? [priorRow(WEAK_PRIOR_LABELS[name], own, display)]
            : [];
        }),
      ];
  const has = (family: string) => rows.some(([, stated]) => stated.includes(`${family}(`));
  const notes = [
    isSurvival(prior) &&
      !isAdjusted(model) &&
      prior.model.cuts.length > 0 &&
      "A prior for a hazard applies in each interval.",
    has("Beta") && "Beta(a, b) has mean a/(a + b).",
    has("Gamma") && "A gamma's mean is its shape over its rate, or its shape times its scale.",
    priorOrigin && `Origin of the informative prior: ${ORIGIN_LABELS[priorOrigin].toLowerCase()}.`,
    elicited.length > 0 &&
      `Elicited from experts: ${inList(elicited.map((name) => WEAK_PRIOR_LABELS[name].toLowerCase()))}.`,
  ];
  return table({
    caption: "Priors and fixed settings",
    columns: columns("Quantity", "Prior", "Units", "What it says"),
    rows,
    note: notes.filter(Boolean).join(" ") || undefined,
  });
}

/** Of a model with covariates, only what the history implies before adjustment can be said. */
export function implicationBlocks(version: Version, prior: Result) {
  const [{ model }, display] = [version.plan, displayOf(version)];
  if (!isAdjusted(model)) return [bullets(priorImplications(prior, display))];
  return borrows(version)
    ? [paragraph(beforeAdjustmentInWords(model, display)), bullets(priorImplications(prior, display))]
    : [];
}

/** The team's reason for each choice, as written. */
export const rationaleBlocks = ({ plan }: Version) =>
  rationalesOf(plan).map(({ name, text }) => section(RATIONALE_LABELS[name], asWritten(text)));

export const cautions = ({ warnings }: Pick<Result, "warnings">) =>
  warnings.map(({ message }) => callout("warning", "Caution", message));
