import { type DesignOptions, evaluateDesign, parseDesign } from "@priorwork/stats";
import { eachFile } from "../each-file";

/** Evaluates each file, and returns the exit code. */
export async function design(
  files: string[],
  { json, ...options }: DesignOptions & { json: boolean },
): Promise<number> {
  if (json) return eachFile(files, (input) => evaluateDesign(input, options));
  const { describeDesign } = await import("./describe-design");
  return eachFile(files, (input) => {
    const parsed = parseDesign(input);
    const curves = options.curves === true || parsed.drift !== undefined || parsed.truths.length === 0;
    return describeDesign(evaluateDesign(input, { ...options, curves, compare: true }), parsed);
  });
}
