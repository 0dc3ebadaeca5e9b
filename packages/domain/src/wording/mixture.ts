import { formatFigure, type MixtureSpec, type Result } from "@priorwork/stats/schema";
import {
  choicesOf,
  type DraftFields,
  type DraftPatch,
  FITTED_TO,
  forProtocol,
  givePrior,
  type Measure,
  sourceField,
  totalsOf,
  type UsableSource,
} from "../plan";
import { quotedNames } from "./lists";
import { informativePartInWords } from "./model";

/** The fitted mixture as it is printed, exported and pinned. */
export type ProtocolMixture = {
  informative: MixtureSpec;
  /** With the vague part. A self-adapting weight waits for the data, so it leaves no whole prior to print. */
  whole?: MixtureSpec;
};

export function protocolMixture({ mixture, model }: Result): ProtocolMixture | undefined {
  if (!mixture) return undefined;
  const informative = forProtocol(mixture.informative ?? mixture.prior);
  const isFixed = typeof model.borrowing.robust?.informativeWeight === "number";
  return { informative, ...(isFixed && { whole: forProtocol(mixture.prior) }) };
}

const PARAMETER_COLUMNS = {
  beta: ["Beta a", "Beta b"],
  gamma: ["Gamma shape", "Gamma rate"],
  normal: ["Normal mean", "Normal SD"],
};

/** A row for each component, the vague ones last. */
export function mixtureTable({ informative, whole }: ProtocolMixture) {
  const { components } = whole ?? informative;
  const fitted = informative.components.length;
  const weights = whole ? ["Weight in the whole prior", "Weight in the informative part"] : ["Weight"];
  return {
    columns: ["Component", ...weights, ...PARAMETER_COLUMNS[components[0]?.family ?? "normal"]],
    rows: components.map((part, index): (string | number | null)[] => [
      index < fitted ? `Fitted ${index + 1}` : `Vague ${index + 1 - fitted}`,
      part.weight,
      ...(whole ? [informative.components[index]?.weight ?? null] : []),
      ...(part.family === "beta" ? [part.a, part.b] : []),
      ...(part.family === "gamma" ? [part.shape, part.rate ?? null] : []),
      ...(part.family === "normal" ? [part.mean, part.sd] : []),
    ]),
  };
}

/** A field holds no more names than this. The plan lists them all. */
const MOST_NAMED = 20;

type Pinning = { fields: DraftFields; measure: Measure; sources: UsableSource[] };

/** The reasons that the prior's own settings need, as typed. */
export const reasonsFor = ({ model }: Result, fields: DraftFields): string[] =>
  choicesOf(model.borrowing.method).map((name) => fields[`rationale.${name}`]?.trim() ?? "");

/** Makes the fitted mixture the typed-in prior, with its sources and how it was derived. A robust part stays as it is. */
export function pinMixture(result: Result, { fields, measure, sources }: Pinning): DraftPatch {
  const fitted = protocolMixture(result);
  if (!fitted || !result.mixture) return {};
  const names = sources.length > MOST_NAMED ? `the ${sources.length} ticked sources` : quotedNames(sources);
  const derivation = [
    `A mixture fitted to the following prior, from ${names}.`,
    informativePartInWords(result.model.borrowing, measure),
    `The mixture's probabilities are within ${formatFigure(100 * result.mixture.largestGap, 2)} percentage points of that prior's.`,
    ...reasonsFor(result, fields),
  ];
  return {
    ...givePrior(fields, fitted.informative),
    ...Object.fromEntries(sources.map(({ id }) => [sourceField(id), "yes"])),
    priorOrigin: "sources",
    [FITTED_TO]: totalsOf(sources),
    "rationale.prior": derivation.join(" ").trim().slice(0, 10_000),
  };
}
