export { type BaselineRequest, type BlindRequest, summarizeBaseline, summarizeBlind } from "./baseline";
export { pinCharacteristics } from "./characteristics";
export { blindColumns, type CohortRows, cohortRows } from "./cohort";
export { requireColumn } from "./columns";
export { applySteps, type Data, harmonize } from "./harmonize";
export { participantRows } from "./participant-rows";
export { participantsLost } from "./participants";
export { Spellings } from "./spellings";
export * from "./steps";
