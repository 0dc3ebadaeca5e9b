export { type BaselineRequest, type BlindRequest, summarizeBaseline, summarizeBlind } from "./baseline";
export { requireColumn } from "./columns";
export { applySteps, type Data, harmonize } from "./harmonize";
export { participantRows } from "./participant-rows";
export { participantsLost } from "./participants";
export * from "./steps";
