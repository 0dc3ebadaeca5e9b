export { DIFFERENCE_ADVICE, type Findings } from "./findings";
export { type Harmonization, harmonizeSummary, type Step } from "./harmonize-summary";
export { sharpRateChange } from "./rate-change";
export { registryKey, type Standing, STATUS_LABELS, withStandings } from "./standing";
