export { type Balance, type BaselineSummary, standardizedDifferences } from "./balance";
export type { CharacteristicColumn, PinnedCharacteristic } from "./characteristics";
export { codeKey } from "./codes";
export { type ColumnUse, columnUses } from "./column-uses";
export { isStepName, type Step, type StepName, type StepOf, stepSchema } from "./kinds";
export { type Code, HOURS_IN, STEP_LIMITS, type TimeUnit } from "./schema-parts";
export {
  applyEdit,
  fileSchema,
  type HarmonizationFile,
  type HarmonizationSpec,
  parseHarmonizationFile,
  parseSpec,
  specSchema,
} from "./spec";
export { STEP_LABELS, stepTitle } from "./step-titles";
export {
  type Goal,
  isArmName,
  isSureArmName,
  suggestBaseline,
  type Suggestion,
  suggestJoin,
  suggestParticipant,
  suggestSteps,
  type Timeline,
} from "./suggest";
export type * from "./types";
export {
  causeInWords,
  CHOICE_WORDING,
  choicesOf,
  figuresInWords,
  inBrief,
  PROBLEM_WORDING,
  stepInWords,
} from "./wording";
export { baselineColumns, characteristicInWords, countOf } from "./words";
