export { characteristicsOf, COVARIATE_TYPES, covariatesOf, usedBy } from "./characteristics";
export type * from "./types";
