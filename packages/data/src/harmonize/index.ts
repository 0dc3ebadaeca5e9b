export { type BaselineRequest, summarizeBaseline } from "./baseline";
export { applySteps, type Data, harmonize } from "./harmonize";
export * from "./steps";
