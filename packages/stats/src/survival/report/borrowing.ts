import { LOGIT } from "../../distributions/link";
import { reportPrecision } from "../../methods/commensurate/report";
import type { Reporting } from "../../methods/method";
import { reportDiscount } from "../../methods/normalized-power";
import { bayesFactorOf } from "../../methods/robust";
import { logistic } from "../../numerics/special";
import { precisionCurves, settingCurves } from "../../report/curves";
import { Remarks } from "../../report/remarks";
import type { JointPosterior } from "../posterior";
import type { Baseline } from "../priors/intervals";
import type { SurvivalBorrowing, SurvivalCurves, SurvivalModel } from "../types";

/** `hasData` is false when the posterior is the prior. */
export function reportWeight(
  { priorLogOdds, logBayesFactor, informativeWeight }: JointPosterior,
  { borrowing: { robust } }: SurvivalModel,
  hasData: boolean,
  remarks: Remarks,
): SurvivalBorrowing {
  if (!robust) return {};
  const chosen = typeof robust.informativeWeight === "number" ? {} : { priorWeight: logistic(priorLogOdds) };
  if (!hasData) return chosen;
  return { ...chosen, informativeWeight, bayesFactor: bayesFactorOf(logBayesFactor, remarks) };
}

/** The discount or precision, before and after the current data. */
export function reportSetting(
  { setting }: Baseline,
  posterior: JointPosterior | undefined,
  reporting: Reporting,
): { report?: SurvivalBorrowing; curves?: () => Pick<SurvivalCurves, "discount" | "precision"> } {
  if (!setting) return {};
  const { prior } = setting;
  const after = posterior?.informative.posteriorOf(setting);
  return setting.name === "discount"
    ? {
        report: reportDiscount(prior, after, reporting),
        curves: () => ({ discount: settingCurves(LOGIT, prior, after) }),
      }
    : {
        report: reportPrecision(prior, after, reporting),
        curves: () => ({ precision: precisionCurves(prior, after) }),
      };
}

/** The method's own report on each interval. Its notes move to their place here, and each warning is given once. */
export function reportIntervals(
  baseline: Baseline,
  model: SurvivalModel,
  remarks: Remarks,
): SurvivalBorrowing {
  const reports = [0, ...model.cuts].flatMap((start, interval) => {
    const own = new Remarks();
    const report = baseline.report?.(interval, { level: model.level, remarks: own });
    for (const { path, reason } of own.notes) {
      if (!path.startsWith("borrowing.discrepancy"))
        remarks.note(path.replace("borrowing", `borrowing.intervals.${interval}`), reason);
      else if (interval === 0) remarks.note(path, reason);
    }
    for (const { code, message } of own.warnings) {
      if (remarks.warnings.every((known) => known.code !== code))
        remarks.warn(code, `${message} The figures are for the interval from time ${start}.`);
    }
    return report ?? [];
  });
  if (reports.length === 0) return {};
  return {
    discrepancy: reports[0]!.discrepancy,
    intervals: reports.map(({ discrepancy: _shared, ...report }) => report),
  };
}
