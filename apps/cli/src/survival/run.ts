import { fitSurvival, parseSurvival } from "@priorwork/stats/survival";

/** A time-to-event analysis's result, or its summary in words. */
export async function runSurvival(input: unknown, { json, curves }: { json: boolean; curves: boolean }) {
  if (json) return fitSurvival(input, { curves });
  return (await import("./describe-fit")).describeFit(fitSurvival(input), parseSurvival(input));
}
