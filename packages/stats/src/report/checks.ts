import { FLAT, type Prior } from "../distributions/distribution";
import { priorFrom } from "../distributions/from-spec";
import { chiSquaredAbove } from "../distributions/gamma";
import { momentsOf } from "../distributions/moments";
import type { Endpoint } from "../endpoints/endpoint";
import { formatFigure, formatProbability } from "../format";
import { pooledEvidence } from "../methods/pooling";
import { sum } from "../numerics/special";
import type { Result } from "../result";
import type { Analysis, Arm, Bounds } from "../schema/types";
import type { Remarks } from "./remarks";
import { onResponseScale } from "./variable";

const DISAGREEMENT = 0.05;
const OVERDISPERSION = 2;

/** Pearson's test that the studies share one parameter, which for normal studies is Cochran's Q. */
function homogeneity(endpoint: Endpoint, studies: Arm[]): { dispersion: number; p: number } {
  const outcomes = studies.map((arm) => endpoint.observe(arm, "known").outcome);
  const unit = studies.map((arm) => endpoint.sampling(endpoint.sizeOf(arm), 1));
  const pooled = endpoint.discrete
    ? sum(outcomes) / sum(unit.map(({ mean }) => mean))
    : pooledEvidence({ endpoint, studies }).likelihood.landmark.centre;
  const statistic = sum(
    studies.map((arm, index) => {
      const { mean, variance } = endpoint.sampling(endpoint.sizeOf(arm), pooled);
      return variance > 0 ? (outcomes[index]! - mean) ** 2 / variance : 0;
    }),
  );
  const degrees = studies.length - 1;
  return {
    dispersion: statistic / degrees,
    p: chiSquaredAbove(statistic, degrees),
  };
}

export function checkHistory(analysis: Analysis, endpoint: Endpoint, pooled: Arm[], remarks: Remarks): void {
  if (pooled.some((arm) => "se" in arm && arm.se === 0)) {
    remarks.warn(
      "historyTreatedAsExact",
      "The prior is narrower than the evidence allows: a historical estimate has a standard error of 0, so it is " +
        "treated as known. Enter its real standard error.",
    );
  }
  if (pooled.length < 2) return;
  const { dispersion, p } = homogeneity(endpoint, pooled);
  if (p >= DISAGREEMENT) return;
  remarks.warn(
    "studiesDisagree",
    `The prior may be too confident: it pools ${pooled.length} studies that differ by more than chance. Studies ` +
      `that share one value differ this much with a probability of ${formatProbability(p, DISAGREEMENT)}, below ` +
      `${formatProbability(DISAGREEMENT)}. Look for differences in population, care or era.`,
  );
  if (analysis.endpoint === "count" && dispersion > OVERDISPERSION) {
    remarks.warn(
      "overdispersed",
      `Every interval may be too narrow: the historical counts vary ${formatFigure(dispersion, 2)} times as much ` +
        "as Poisson counts do. Events that cluster within participants are a common cause.",
    );
  }
}

/** In observations, or events for a rate. */
const LEAST_VAGUE_INFORMATION = 0.5;

export function checkVaguePart(
  { endpoint: kind, borrowing, referenceSd }: Analysis,
  endpoint: Endpoint,
  remarks: Remarks,
): void {
  const vague = borrowing.robust && priorFrom(borrowing.robust.vague);
  if (!vague || vague === FLAT || (!endpoint.discrete && referenceSd === undefined)) return;
  const { mean, variance } = momentsOf(vague, endpoint.link.response);
  if (typeof mean !== "number" || typeof variance !== "number") return;
  const worth = endpoint.sampleSize(mean, variance, referenceSd ?? 1) * (kind === "count" ? mean : 1);
  if (worth >= LEAST_VAGUE_INFORMATION * (1 - 1e-9)) return;
  remarks.warn(
    "vaguePartTooWide",
    "A very wide vague part increases borrowing, because it predicts any data poorly. This one is worth " +
      `${formatFigure(worth, 2)} of an ${kind === "count" ? "event" : "observation"}, where one is usual.`,
  );
}

const MASS_LIMITS = {
  impossible: { code: "impossibleValues", limit: 0.001, what: "cannot occur" },
  implausible: { code: "implausibleValues", limit: 0.05, what: "the team calls implausible" },
} as const;

/** The prior's probability outside the bounds that the team set. */
export function priorMass(
  prior: Prior,
  { possible, plausible }: Analysis,
  endpoint: Endpoint,
  remarks: Remarks,
): Result["priorMass"] {
  if (prior === FLAT || (!possible && !plausible)) return undefined;
  const variable = onResponseScale(prior, endpoint.link);
  const outside = (name: keyof typeof MASS_LIMITS, { min = -Infinity, max = Infinity }: Bounds) => {
    const mass = Math.min(variable.tail(min, "below") + variable.tail(max, "above"), 1);
    const { code, limit, what } = MASS_LIMITS[name];
    if (mass > limit) {
      remarks.warn(
        code,
        `The prior gives ${formatProbability(mass, limit)} to values that ${what}, above the limit of ` +
          `${formatProbability(limit)}. Check its scale and units, and the width of any vague part.`,
      );
    }
    return mass;
  };
  return {
    ...(possible && { impossible: outside("impossible", possible) }),
    ...(plausible && { implausible: outside("implausible", plausible) }),
  };
}
