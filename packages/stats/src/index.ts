export * from "./calibrate";
export { evaluateDesign } from "./design";
export { ENGINE_VERSION, fit } from "./fit";
export { AccuracyError } from "./numerics/accuracy-error";
export * from "./schema";
export * from "./sensitivity";
