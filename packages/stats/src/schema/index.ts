export { ENDPOINT_OPTIONS, parseAnalysis } from "./analysis";
export { parseArm } from "./arms";
export { hasInitialPrior } from "./borrowing";
export {
  type BorrowingSetting,
  type DialName,
  dialOf,
  METHOD_NAMES,
  type SpecOf,
  suitsHazards,
  TIPPING_SETTINGS,
  usesHistory,
} from "../methods/definitions";
export { discountList, discountOn } from "../methods/discounts";
export { LIMITS, listOf, oneOf, positive, real, record, wholeNumber } from "./fields";
export { parseOrRefuse, type Problem, Refusal } from "./refusal";
export { cutPoints } from "./cut-points";
export { TIME_LIMITS } from "./time-fields";
export * from "./times";
export * from "./types";
export * from "../survival/types";
export {
  FAMILIES as REGRESSION_FAMILIES,
  REGRESSION_LIMITS,
  REGRESSION_METHODS,
  suitsRegression,
} from "../regression/families";
export type * from "../regression/report-types";
export { REGRESSION_COLUMNS, toRegressionRequest } from "../regression/request";
export { parseRegression } from "../regression/schema";
export { mainCriteria, nullEffects } from "../design/nulls";
export { parseDesign } from "../design/schema";
export { DEFAULT_TRIALS } from "../design/simulated-schema";
export { parseRegressionDesign } from "../regression/trials/schema";
export { amountOf, DESIGN_LIMITS, withAmount } from "../design/sizes";
export * from "../design/types";
export type * from "../result";
export type * from "../sensitivity/types";
export * from "../format";
export { sum } from "../numerics/sum";
export { ENGINE_VERSION } from "../version";
