import type { Result } from "@priorwork/stats/schema";
import { formatStatedPercent } from "./figures";
import { capitalize } from "./scales";

/** Why the figure at a dotted path of a result is missing or needs care. */
export const reasonFor = ({ notes }: Result, path: string): string | undefined =>
  notes.find((note) => path === note.path || path.startsWith(`${note.path}.`))?.reason;

/** A figure, what it is, and what it must not be taken for. */
export type Finding = { term: string; value: string; caveat?: string };

/** A robust prior's unknown settings are learned within its informative part. */
export const ifInformative = (term: string, { model }: Result): string =>
  model.borrowing.robust ? `${term}, if the informative part holds` : term;

export const medianAndInterval = ({ model }: Result): string =>
  `Median and ${formatStatedPercent(model.level)} interval`;

const NAMES: Record<string, string> = {
  noBorrowing: "without borrowing",
  control: "control arm",
  treatment: "treatment arm",
  effect: "treatment effect",
  sd: "standard deviation",
  lower: "lower limit",
  upper: "upper limit",
  medianTime: "median time",
  differences: "difference at landmark",
  landmarks: "landmark",
  coefficients: "coefficient",
  monteCarloError: "Monte Carlo error",
  hazards: "hazard of interval",
  intervals: "interval",
  logMean: "mean of the logarithm",
  logSd: "standard deviation of the logarithm",
  informative: "informative part",
  vague: "vague part",
  history: "true historical value",
  implied: "implied range",
  discountPrior: "prior discount",
  heterogeneityPrior: "prior heterogeneity",
  precisionPrior: "prior precision",
  shrinkageOnEstimate: "weight on the historical estimate",
};

/** These stand beside their figures. */
const SAID_IN_PLACE =
  /^(ess|biasAllowance|mixture|borrowing\.bayesFactor|proportionalHazards\.(p|statistic)$)/;

const nameOf = (path: string) =>
  path
    .replace(/^borrowing\./, "")
    .split(".")
    .map((part) => NAMES[part] ?? part.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
    .join(", ")
    .replace(/, (\d+)/g, (_, index: string) => ` ${Number(index) + 1}`);

/** The rest of a result's notes, each reason once, after the figures that it is about. */
export function notesInWords({ notes: all, regression }: Result): string[] {
  // No screen looks for one prior in a regression.
  const notes = regression ? all.filter(({ path }) => path !== "prior") : all;
  const figures = new Map<string, string[]>();
  for (const { path, reason } of notes.filter((note) => !SAID_IN_PLACE.test(note.path))) {
    figures.set(reason, [...(figures.get(reason) ?? []), nameOf(path)]);
  }
  return [...figures].map(([reason, names]) => `${capitalize(names.join("; "))}. ${reason}`);
}
