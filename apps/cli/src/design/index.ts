import { type DesignOptions, evaluateDesign, parseDesign } from "@priorwork/stats";
import { eachFile, isTimeToEvent } from "../each-file";

export type DesignFlags = DesignOptions & { json: boolean; threads?: number };

/** Evaluates each file, and returns the exit code. */
export function design(files: string[], { json, threads, ...options }: DesignFlags): Promise<number> {
  return eachFile(files, async (input) => {
    if (isTimeToEvent(input))
      return (await import("../survival/design")).designSurvival(input, { json, threads });
    if (json) return evaluateDesign(input, options);
    const { describeDesign } = await import("./describe-design");
    const parsed = parseDesign(input);
    const curves = options.curves === true || parsed.drift !== undefined || parsed.truths.length === 0;
    return describeDesign(evaluateDesign(input, { ...options, curves, compare: true }), parsed);
  });
}
