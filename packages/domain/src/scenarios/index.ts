export { analysesOf, scenarioAnalysis } from "./analyses";
export { choiceField, choiceInWords, recordsInContext, stepsWith } from "./choices";
export { conclusion } from "./conclusion";
export { CHANGE_LABELS, describeChanges } from "./changes";
export {
  addScenario,
  editScenario,
  isOverridable,
  MOST_SCENARIOS,
  NO_BORROWING_ID,
  PRIMARY_ID,
  removeScenario,
  scenarioField,
} from "./fields";
export { expectedArm, isByMedians, readHypothetical } from "./hypothetical";
export { addStandardSet, compileVersion, PRIMARY_NAME, readScenarios } from "./read-scenarios";
export { type ScenarioTable, scenarioTable } from "./table";
export type * from "./types";
