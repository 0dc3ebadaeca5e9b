export { fitSurvival } from "./fit";
export { kaplanMeier, riskTimesUpTo } from "./kaplan-meier";
export { byInterval } from "./schema";
export * from "./types";
