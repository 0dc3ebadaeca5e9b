export { characteristicsOf, COVARIATE_TYPES } from "./characteristics";
export type * from "./types";
