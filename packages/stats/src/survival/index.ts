export { cutPoints, type CutRule } from "./cut-points";
export { parseSurvivalDesign } from "./design/schema";
export { chunksOf, combineChunks, runChunk, simulateSurvivalDesign } from "./design/simulate";
export type * from "./design/types";
export { fitSurvival } from "./fit";
export { type KaplanMeier, kaplanMeier } from "./kaplan-meier";
export type { FollowUp } from "./participants";
export { asCountAnalysis, parseSurvival, SURVIVAL_LIMITS } from "./schema";
export type * from "./types";
