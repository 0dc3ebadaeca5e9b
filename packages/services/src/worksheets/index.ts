export { decideSource } from "./decide-source";
export { getWorksheet } from "./get-worksheet";
export { findCodes, listProblemRows } from "./look-up";
export { recordCut } from "./record-cut";
export { saveWorksheet } from "./save-worksheet";
