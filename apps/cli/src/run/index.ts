import { fit, parseAnalysis } from "@priorwork/stats";
import { eachFile, isTimeToEvent } from "../each-file";

/** Fits each file, and returns the exit code. */
export function run(files: string[], { json, curves }: { json: boolean; curves: boolean }): Promise<number> {
  return eachFile(files, async (input, file) => {
    if (typeof input === "object" && input !== null && "regression" in input)
      return (await import("../regression")).runRegression(input, file, { json });
    if (isTimeToEvent(input)) return (await import("../survival/run")).runSurvival(input, { json, curves });
    if (json) return fit(input, { curves });
    return (await import("./describe-result")).describeResult(fit(input), parseAnalysis(input));
  });
}
