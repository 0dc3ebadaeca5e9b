import { fromRbest } from "@priorwork/stats/rbest";
import { ENDPOINT_OPTIONS, type MixtureSpec, type ProperSpec, Refusal } from "@priorwork/stats/schema";
import { componentsOf, gammaRate } from "./distribution-fields";
import { toField } from "./parse-number";
import type { DraftFields, DraftPatch, Measure, UsableSource } from "./types";

/** Where a pinned mixture notes the history that it was fitted to. */
export const FITTED_TO = "prior.fittedTo";

/** The number of studies and the total of each figure: it changes when a source comes, goes or is harmonized anew. */
export function totalsOf(sources: UsableSource[]): string {
  const totals = new Map<string, number>();
  for (const { figures } of sources) {
    for (const [name, value] of Object.entries(figures))
      totals.set(
        name,
        [value].flat().reduce((sum, each) => sum + each, totals.get(name) ?? 0),
      );
  }
  const sums = [...totals].map(([name, total]) => `${name} ${toField(total, 9)}`);
  return [`studies ${sources.length}`, ...sums.sort()].join("; ");
}

const DIGITS = 5;

/** To five decimals, or two digits if that is finer. The first weight that can bear it makes the sum exactly 1. */
function roundWeights(weights: number[]): number[] {
  const rounded = weights.map((weight) =>
    Number(weight < 1e-4 ? toField(weight, 2) : weight.toFixed(DIGITS)),
  );
  const excess = rounded.reduce((sum, weight) => sum + weight, -1);
  const bearer = rounded.findIndex((weight) => weight > 1e-3);
  return rounded.map((weight, index) => (index === bearer ? Number((weight - excess).toFixed(12)) : weight));
}

/** A mixture as a protocol would print it. The rounding is far below the error of any fit. */
export function forProtocol({ components }: MixtureSpec): MixtureSpec {
  const round = (value: number) => Number(toField(value, DIGITS));
  const weights = roundWeights(components.map(({ weight }) => weight));
  return {
    family: "mixture",
    components: components.map((part, index) => {
      const weight = weights[index] ?? 0;
      if (part.family === "beta") return { ...part, weight, a: round(part.a), b: round(part.b) };
      if (part.family === "gamma")
        return { family: "gamma", weight, shape: round(part.shape), rate: round(gammaRate(part)) };
      // A mean is kept to the decimals of its standard deviation, however far from zero it lies.
      const place = 10 ** (Math.floor(Math.log10(part.sd)) - DIGITS + 1);
      const mean = Number(toField(Math.round(part.mean / place) * place, 15));
      return { ...part, weight, mean, sd: round(part.sd) };
    }),
  };
}

/** Makes `prior` the draft's typed-in prior, and clears whatever was typed for an earlier one. */
export function givePrior(typed: DraftFields, prior: ProperSpec): DraftPatch {
  const earlier = Object.keys(typed).filter((field) => field.startsWith("prior."));
  const patch: DraftPatch = Object.fromEntries(earlier.map((field) => [field, null]));
  const parts = componentsOf(prior);
  for (const [index, { family: _, ...parameters }] of parts.entries()) {
    for (const [name, value] of Object.entries(parameters)) patch[`prior.${index}.${name}`] = String(value);
  }
  // Written out, because a scenario would otherwise inherit them from the primary analysis.
  const settings = { "prior.flat": "no", "prior.convention": "rate", [FITTED_TO]: "" };
  return { ...patch, ...settings, method: "given", "prior.parts": String(parts.length) };
}

/** In characters: many times the longest mixture that is allowed. */
export const LONGEST_MIXTURE = 100_000;

export type Imported = { patch: DraftPatch; problem?: undefined } | { patch?: undefined; problem: string };

/** Reads the text of RBesT's `write_mix_json` as the typed-in prior. `fields` has its defaults filled in. */
export function importMixture(text: string, fields: DraftFields, { endpoint }: Measure): Imported {
  if (text.trim() === "") return { problem: "Paste the JSON, or choose its file." };
  if (text.length > LONGEST_MIXTURE) return { problem: "This is too long to be a mixture's JSON." };
  try {
    const { family, prior, referenceSd } = fromRbest(JSON.parse(text));
    const wanted = ENDPOINT_OPTIONS[endpoint].family;
    if (family !== wanted)
      return { problem: `This is a ${family} mixture, and the endpoint needs a ${wanted} one.` };
    const scale = referenceSd !== undefined && !fields.referenceSd && { referenceSd: String(referenceSd) };
    // A pinned mixture's derivation would be a false account of this one.
    const derivation = Boolean(fields[FITTED_TO]) && { "rationale.prior": "" };
    return { patch: { ...givePrior(fields, prior), ...scale, ...derivation } };
  } catch (error) {
    if (error instanceof SyntaxError)
      return { problem: 'This is not JSON. In R, write it with write_mix_json(prior, "prior.json").' };
    if (!(error instanceof Refusal)) throw error;
    const [{ path, message } = { path: "", message: error.message }] = error.problems;
    return { problem: path ? `At ${path}: ${message}` : message };
  }
}
