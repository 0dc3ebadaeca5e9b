export * from "./calibrate";
export { evaluateDesign } from "./design";
export { fit } from "./fit";
export { AccuracyError } from "./numerics/accuracy-error";
export * from "./schema";
export * from "./sensitivity";
export { ENGINE_VERSION } from "./version";
export { priorAsMixture } from "./mixture";
export { gapBetween } from "./mixture/gap";
