import { type Analysis, type AnalysisInput, parseAnalysis, Refusal } from "@priorwork/stats/schema";
import { type Checked, comparisonLines } from "./comparison";
import { jagsLines } from "./jags";
import { rbestLines } from "./rbest";
import { comment, degreesOf } from "./syntax";

export type { Checked };

/** RBesT has no commensurate or normalized power prior, and takes every variance as known. */
function engineFor(analysis: Analysis): "RBesT" | "JAGS" {
  const { borrowing, current = {} } = analysis;
  const hasStudentArm = Object.values(current).some((arm) => arm && degreesOf(analysis, arm));
  return hasStudentArm || ["commensurate", "normalizedPower"].includes(borrowing.method) ? "JAGS" : "RBesT";
}

/** An R script that fits the analysis again, with no code of Priorwork's, and prints its figures beside `figures`. */
export function rScript(input: AnalysisInput, figures: Checked, heading: string): string {
  const analysis = parseAnalysis(input);
  if (figures.prior.median === null && !figures.control && !figures.effect)
    throw new Refusal([
      { path: "current", message: "Must be given: a flat prior alone has no figures to check." },
    ]);
  const engine = engineFor(analysis);
  const hasFlatPrior = JSON.stringify([analysis.borrowing, analysis.treatmentPrior]).includes('"flat"');
  const blocks = [
    [
      ...comment(heading),
      `# An independent check with ${engine === "JAGS" ? "JAGS and the package rjags" : "the package RBesT"}. Run it with Rscript.`,
      ...(hasFlatPrior ? ["# A very wide normal stands for a flat prior."] : []),
    ],
    ...(engine === "JAGS" ? jagsLines(analysis) : rbestLines(analysis)),
    ...comparisonLines(analysis, figures, engine, engine === "RBesT" && analysis.borrowing.method === "map"),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}
