export { describeEvent, fieldInWords } from "./describe-event";
export { type AuditEvent, auditEvent, type Change, changesBetween } from "./events";
