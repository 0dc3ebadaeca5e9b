export { cellAt, findColumn, formatValue, isMissing, rowAt, SECONDS_PER_DAY } from "./cells";
export { type ColumnSpec, tableFromRows } from "./from-rows";
export { FILE_LIMITS } from "./limits";
export { ANSWERS, type ReadOptions, readOptionsSchema } from "./options";
export { isoDay, plainNumber } from "./plain";
export { Ambiguity, type Question } from "./question";
export type * from "./types";
