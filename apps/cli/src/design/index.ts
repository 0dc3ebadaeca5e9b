import { type DesignOptions, evaluateDesign, parseDesign } from "@priorwork/stats";
import { eachFile, isRegression, isTimeToEvent } from "../each-file";

export type DesignFlags = DesignOptions & { json: boolean; threads?: number };

/** Evaluates each file, and returns the exit code. */
export function design(files: string[], { json, ...options }: DesignFlags): Promise<number> {
  return eachFile(files, async (input, file) => {
    if (json && !isRegression(input) && !isTimeToEvent(input)) return evaluateDesign(input, options);
    const { design: parsed, ...simulated } = isRegression(input)
      ? (await import("../regression")).readRegressionDesign(input, file)
      : { input, design: parseDesign(input) };
    const curves =
      options.curves === true || (!json && (parsed.drift !== undefined || parsed.truths.length === 0));
    const result = parsed.simulation
      ? await (await import("./simulate")).simulate(simulated, parsed, { ...options, curves })
      : evaluateDesign(input, { ...options, curves, compare: true });
    return json ? result : (await import("./describe-design")).describeDesign(result, parsed);
  });
}
