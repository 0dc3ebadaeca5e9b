export { type BaselineRequest, type BlindRequest, summarizeBaseline, summarizeBlind } from "./baseline";
export { applySteps, type Data, harmonize } from "./harmonize";
export { participantsLost } from "./participants";
export * from "./steps";
