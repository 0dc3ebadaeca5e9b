export { parseSurvivalDesign } from "./design/schema";
export { chunksOf, combineChunks, runChunk, simulateSurvivalDesign } from "./design/simulate";
export type * from "./design/types";
export { fitSurvival } from "./fit";
export { kaplanMeier, riskTimesUpTo } from "./kaplan-meier";
export * from "./types";
