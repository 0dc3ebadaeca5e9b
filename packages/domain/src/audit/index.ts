export { type Change, changesBetween, fieldInWords } from "./changes";
export { type AuditEvent, describeEvent, parseEvent } from "./events";
