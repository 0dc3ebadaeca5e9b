export { type Change, changeName, changesBetween, fieldInWords } from "./changes";
export { type Details, detailsOf } from "./details";
export { nameDraftField } from "./draft-fields";
export { type AuditEvent, describeEvent, parseEvent } from "./events";
export { EXPORT_FORMATS } from "./events/record";
export { EVENT_KINDS, kindInWords, type TrailFilter, trailFilter, typesOfKind } from "./filter";
export { isLook, mayNotify, type News, showsOnPages, UNSHOWN_EVENTS } from "./news";
