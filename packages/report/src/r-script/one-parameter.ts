import { Refusal, type Result } from "@priorwork/stats/schema";
import { borrowedArm, borrowedName, degreesOf, type OneParameter } from "./arms";
import { comparisonLines, CONTRASTS, probabilityRows, summaryRows } from "./comparison";
import { jagsLines } from "./jags";
import { scriptFor } from "./methods";
import { rbestLines } from "./rbest";
import { script } from "./syntax";

type Checked = Pick<Result, "prior" | "control" | "treatment" | "effect" | "decision">;

/** The informative prior for RBesT, which lacks some methods and takes every variance as known. */
function forRbest(analysis: OneParameter): string[] | undefined {
  const { borrowing, current = {} } = analysis;
  const hasStudentArm = Object.values(current).some((arm) => arm && degreesOf(analysis, arm));
  return hasStudentArm ? undefined : scriptFor(borrowing).rbest?.(borrowing, analysis);
}

function rowsOf(analysis: OneParameter, { prior, control, treatment, effect, decision }: Checked): string[] {
  const { level, contrast, thresholds, current } = analysis;
  const own = borrowedName(analysis);
  if (!borrowedArm(analysis) && !current?.treatment) return summaryRows("prior", own, prior, level);
  return [
    ...summaryRows("control", "control", control, level),
    ...summaryRows("treatment", "treatment", treatment, level),
    ...summaryRows("effect", "effect", effect, level, contrast === "difference"),
    ...probabilityRows(current?.treatment ? "effect" : own, thresholds, effect ?? control, decision),
  ];
}

export function oneParameterScript(analysis: OneParameter, figures: Checked, heading: string): string {
  if (figures.prior.median === null && !figures.control && !figures.effect)
    throw new Refusal([
      { path: "current", message: "Must be given: a flat prior alone has no figures to check." },
    ]);
  const informative = forRbest(analysis);
  const engine = informative ? "RBesT" : "JAGS";
  const hasFlatPrior = JSON.stringify([analysis.borrowing, analysis.treatmentPrior]).includes('"flat"');
  const isApproximate = engine === "RBesT" && scriptFor(analysis.borrowing).isApproximate;
  return script(heading, engine, [
    hasFlatPrior ? ["# A very wide normal stands for a flat prior."] : [],
    ...(informative ? rbestLines(analysis, informative) : jagsLines(analysis)),
    analysis.current?.treatment ? [`effect <- ${CONTRASTS[analysis.contrast]}`] : [],
    comparisonLines(rowsOf(analysis, figures), engine, isApproximate),
  ]);
}
