export { CAUSE_LABELS, gapsInWords, type Track, tracksOf, verdictOf } from "./attribution";
export * from "./choice";
export {
  choosePair,
  type Column,
  type ColumnCut,
  columnName,
  cutName,
  figuresIn,
  outcomeIn,
  quantityOf,
  scenarioIn,
  substanceInWords,
  whyApart,
} from "./column";
export { departureOf, differsFromPlan, postHocInWords } from "./departure";
export { type Mark, type Matrix, type MatrixCell, type MatrixColumn, matricesOf } from "./matrix";
export { type Overlay, overlayOf } from "./overlay";
export { type Gauge, gaugeFor, type Reading, readingOf } from "./reading";
export { ORIGIN_LABELS, recordChanges } from "./record-changes";
export { relianceInWords } from "./reliance";
export { UNADJUSTED } from "./rows";
export { sideOf } from "./side";
export { analysisOf, waterfallBetween } from "./waterfall";
export { same } from "./same";
export { type PinnedVersion, type VersionChange, versionChanges } from "./version-changes";
