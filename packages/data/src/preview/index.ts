export { type ColumnPreview, previewTable, type TablePreview, type ValueCount } from "./preview-table";
export {
  readSummaries,
  type Summaries,
  SUMMARY_LIMITS,
  type SummaryProblem,
  type SummarySource,
} from "./read-summaries";
export { fieldInWords, type SummaryColumns, type SummaryField } from "./summary-columns";
