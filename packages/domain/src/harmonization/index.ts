export { needsReason } from "./check-records";
export * from "./double-counting";
export {
  armsInWords,
  type Derivation,
  type Evaluation,
  type Participants,
  type UsedFile,
} from "./evaluation";
export { differenceAdvice, type Findings } from "./findings";
export { cutFromRecords, harmonizeRecords, RECORD_VERDICTS, stepsResolving } from "./harmonize-records";
export { type Harmonization, harmonizeSummary, type Step } from "./harmonize-summary";
export { sharpRateChange, sharpRateChanges } from "./rate-change";
export { registryKey, type Standing, STATUS_LABELS, withStandings } from "./standing";
export { asCounts, placeInFlow } from "./reconcile";
export { lateIntervals } from "./timelines";
export { toArm } from "./check-records";
export { handlingProblems, restrictedColumns } from "./plan-rules";
