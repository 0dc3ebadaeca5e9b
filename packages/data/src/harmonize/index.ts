export { type BaselineRequest, summarizeBaseline } from "./baseline";
export { type Data, harmonize } from "./harmonize";
export * from "./steps";
