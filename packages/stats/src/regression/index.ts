export { FAMILIES, REGRESSION_LIMITS } from "./families";
export { fitRegression, weighHistory } from "./fit";
export { parseRegression } from "./schema";
export * from "./types";
export { type ColumnUse, columnUses } from "./uses";
