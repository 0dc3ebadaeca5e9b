export { needsReason } from "./check-records";
export * from "./double-counting";
export type { Derivation, Evaluation, Participants, UsedFile } from "./evaluation";
export { DIFFERENCE_ADVICE, type Findings } from "./findings";
export { cutFromRecords, harmonizeRecords, RECORD_VERDICTS, stepsResolving } from "./harmonize-records";
export { type Harmonization, harmonizeSummary, type Step } from "./harmonize-summary";
export { sharpRateChange, sharpRateChanges } from "./rate-change";
export { registryKey, type Standing, STATUS_LABELS, withStandings } from "./standing";
export { reconcilesWith } from "./reconcile";
