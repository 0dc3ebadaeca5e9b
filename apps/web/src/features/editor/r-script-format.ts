import { refusalInWords } from "@priorwork/domain/wording";
import type { Checked } from "@priorwork/report/r-script";
import { type AnalysisInput, Refusal } from "@priorwork/stats/schema";
import { DownloadProblem, type Format } from "@/ui/charts/download";

/** Absent for a flat prior alone, which has no figures to check. */
export function rScriptFormat(
  analysis: AnalysisInput,
  figures: Checked,
  heading: string,
): Format | undefined {
  if ([figures.prior, figures.control, figures.effect].every((summary) => (summary?.median ?? null) === null))
    return undefined;
  return {
    extension: "R",
    label: "R script, to check it with RBesT or JAGS",
    async content() {
      const { rScript } = await import("@priorwork/report/r-script");
      try {
        return new Blob([rScript(analysis, figures, heading)], { type: "text/plain" });
      } catch (error) {
        throw error instanceof Refusal ? new DownloadProblem(refusalInWords(error)) : error;
      }
    },
  };
}
