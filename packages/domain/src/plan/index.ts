export { ARM_FIELDS, currentArms, readArm, readCurrent } from "./arm-fields";
export {
  compileCalculation,
  compilePlan,
  restsOnSources,
  sourceNames,
  toAnalysis,
  usedSources,
} from "./compile-plan";
export { covariateField, hasCovariates, referenceField, weightOnField } from "./covariate-fields";
export { draftDefaults } from "./defaults";
export {
  basisOf,
  CONVERTIBLE_UNITS,
  criterionCount,
  methodOf,
  sourceField,
  tickedSources,
  WEAK_PRIOR_LABELS,
} from "./draft-fields";
export {
  componentsOf,
  gammaRate,
  type Family,
  parameterNames,
  partCount,
  typedDistribution,
} from "./distribution-fields";
export { applyPatch, changeUnit, patchBetween, rebase, removeRow, switchConvention } from "./edits";
export { FieldReader, inFormWords, rowCount, rowIndexes } from "./field-reader";
export { FITTED_TO, forProtocol, givePrior, importMixture, LONGEST_MIXTURE, totalsOf } from "./given-prior";
export { editsToTake, type Replaceable } from "./merge-edits";
export { BORROWING_FIELDS, choicesOf, METHODS } from "../methods/profiles";
export * from "./percent";
export { parseNumber, splitList, toField } from "./parse-number";
export { neededRationales, RATIONALE_LABELS, rationalesOf } from "./rationale";
export { CUT_CHOICES } from "./survival-fields";
export type * from "./types";
