export { ENDPOINT_OPTIONS, parseAnalysis } from "./analysis";
export { parseArm } from "./arms";
export { METHOD_NAMES, usesHistory } from "./borrowing";
export { LIMITS, listOf, oneOf, positive, real, record, wholeNumber } from "./fields";
export { parseOrRefuse, type Problem, Refusal } from "./refusal";
export * from "./types";
export type * from "../result";
export type * from "../sensitivity/types";
export * from "../format";
