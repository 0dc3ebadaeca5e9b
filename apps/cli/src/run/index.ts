import { fit, isSurvival, parseAnalysis } from "@priorwork/stats";
import { eachFile, isRegression } from "../each-file";

/** Fits each file, and returns the exit code. */
export function run(files: string[], { json, curves }: { json: boolean; curves: boolean }): Promise<number> {
  return eachFile(files, async (input, file) => {
    if (isRegression(input)) return (await import("../regression")).runRegression(input, file, { json });
    if (json) return fit(input, { curves });
    const result = fit(input);
    if (isSurvival(result)) return (await import("../survival/describe-fit")).describeFit(result);
    return (await import("./describe-result")).describeResult(result, parseAnalysis(input));
  });
}
