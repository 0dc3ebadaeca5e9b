export type SeriesName =
  | "history"
  | "prior"
  | "mixture"
  | "data"
  | "posterior"
  | "noBorrowing"
  | "treatment"
  | "fittedTreatment"
  | "observedHistory"
  | "observedControl"
  | "observedTreatment"
  | "earlierPrior"
  | "earlierPosterior"
  | "earlierNoBorrowing";

/** Each kind of quantity looks the same in every chart. The dashes tell them apart without colour. */
export const SERIES: Record<SeriesName, { colour: string; dashes?: string; width: number }> = {
  history: { colour: "var(--chart-history)", dashes: "2 3", width: 1.75 },
  prior: { colour: "var(--chart-prior)", dashes: "7 4", width: 2 },
  mixture: { colour: "var(--text)", width: 1 },
  data: { colour: "var(--chart-data)", dashes: "10 3 2 3", width: 1.75 },
  posterior: { colour: "var(--chart-posterior)", width: 2.5 },
  noBorrowing: { colour: "var(--chart-no-borrowing)", dashes: "4 3", width: 1.5 },
  treatment: { colour: "var(--chart-treatment)", width: 1.25 },
  // Kaplan–Meier steps are thin, under the model's thicker curves.
  fittedTreatment: { colour: "var(--chart-treatment)", width: 2.5 },
  observedHistory: { colour: "var(--chart-history)", width: 1.25 },
  observedControl: { colour: "var(--chart-data)", width: 1.25 },
  observedTreatment: { colour: "var(--chart-treatment)", width: 1 },
  // Where two results are overlaid, the earlier one's curves are dotted.
  earlierPrior: { colour: "var(--chart-prior)", dashes: "1.5 2.5", width: 1.75 },
  earlierPosterior: { colour: "var(--chart-posterior)", dashes: "1.5 2.5", width: 2.5 },
  earlierNoBorrowing: { colour: "var(--chart-no-borrowing)", dashes: "1.5 2.5", width: 1.25 },
};

export type LegendEntry = { series: SeriesName; label: string };

export function strokeOf(series: SeriesName) {
  const { colour, dashes, width } = SERIES[series];
  return { stroke: colour, strokeDasharray: dashes, strokeWidth: width };
}
