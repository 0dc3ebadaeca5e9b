export * from "./apply-answers";
export * from "./describe";
export { designFile, type DesignSubject, sampleSizeQuestion } from "./design-file";
export * from "./effect-range";
export * from "./fields";
export * from "./figures";
export * from "./read-design";
export { isSimulated } from "./simulated-fields";
export type * from "./types";
