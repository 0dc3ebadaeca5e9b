export { type Change, changesBetween, fieldInWords } from "./changes";
export { type AuditEvent, describeEvent, isLook, parseEvent } from "./events";
export type { News } from "./news";
