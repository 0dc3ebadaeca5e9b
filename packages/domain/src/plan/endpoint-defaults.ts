import type { EndpointKind } from "@priorwork/stats/schema";
import type { HistoryScale } from "./history-scale";

type Parameters = Record<string, number | undefined>;

export type EndpointDefaults = {
  /** A prior that leaves the data to speak. For a normal, this is the start if flat is turned off. */
  weak: Parameters;
  /** One observation's worth of information; for a count, one event's. */
  vague: Parameters;
  /** A moderate standard deviation of current minus historical, on the link scale. */
  discrepancySd?: number;
  /** A weak normal prior for the mean of a meta-analysis, on the link scale. */
  populationMean: Parameters;
  /** The scale of a half-normal prior that allows large heterogeneity: half of one observation's spread. */
  heterogeneityScale?: number;
  /** A difference worth asking about, on the response scale. */
  tolerance?: number;
};

/** Jeffreys' prior, made proper. Scaled to the history, it would bring the history into the result without borrowing. */
const WEAK_RATE = { shape: 0.5, rate: 1e-6 };

/** Half an event in every interval would add up, all in the control arm, and flatter the hazard ratio. */
const WEAK_HAZARD = { shape: 0.01, rate: 1e-6 };

/** With no history to give a rate, a count's vague part adds as little exposure as if the rate were this high. */
const RATE_WITHOUT_HISTORY = 500;

const rateDefaults = ({ centre }: HistoryScale): EndpointDefaults => ({
  weak: WEAK_RATE,
  vague: { shape: 1, rate: 1 / (centre ?? RATE_WITHOUT_HISTORY) },
  discrepancySd: 0.25,
  tolerance: centre && centre / 4,
  populationMean: { mean: Math.round(10 * Math.log(centre ?? 1)) / 10, sd: 2 },
  heterogeneityScale: 0.5,
});

function normalDefaults(
  mean: number | undefined,
  { centre = 0, observationSd: sd }: HistoryScale,
): EndpointDefaults {
  // A history that is treated as exact has no spread, which leaves its own size as the only scale.
  const discrepancySd = sd === undefined ? Math.abs(centre) / 2 || undefined : sd / 8;
  const place = 10 ** (Math.floor(Math.log10(sd ?? 1)) - 2);
  const normal = { mean: mean && Math.round(mean / place) * place, sd };
  return {
    weak: normal,
    vague: normal,
    discrepancySd,
    tolerance: discrepancySd,
    populationMean: normal,
    heterogeneityScale: discrepancySd && 4 * discrepancySd,
  };
}

export const ENDPOINT_DEFAULTS: Record<EndpointKind, (scale: HistoryScale) => EndpointDefaults> = {
  binary: () => ({
    weak: { a: 1, b: 1 },
    vague: { a: 0.5, b: 0.5 },
    discrepancySd: 0.25,
    tolerance: 0.05,
    populationMean: { mean: 0, sd: 2 },
    heterogeneityScale: 1,
  }),
  count: rateDefaults,
  timeToEvent: (scale) => ({ ...rateDefaults(scale), weak: WEAK_HAZARD }),
  continuous: (scale) => normalDefaults(scale.centre, scale),
  // Centred on no effect, so that the part which protects against the history does not favour the treatment.
  effect: (scale) => normalDefaults(0, scale),
};
