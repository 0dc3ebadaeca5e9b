export { labelProject } from "./label-project";
export { outlineOf } from "./outline";
export { labelsOf } from "./results";
export * from "./types";
export { closingQuote, dayInWords } from "./words";
