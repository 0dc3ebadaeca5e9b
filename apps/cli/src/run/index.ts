import { fit, parseAnalysis } from "@priorwork/stats";
import { eachFile } from "../each-file";

/** Fits each file, and returns the exit code. */
export async function run(
  files: string[],
  { json, curves }: { json: boolean; curves: boolean },
): Promise<number> {
  if (json) return eachFile(files, (input) => fit(input, { curves }));
  const { describeResult } = await import("./describe-result");
  return eachFile(files, (input) => describeResult(fit(input), parseAnalysis(input)));
}
