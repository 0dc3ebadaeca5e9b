// A design is the draft's fields at `design.`, and the analysis's own `planned` size, which is its control arm's.
import { ENDPOINT_OPTIONS, type EndpointKind, type Span } from "@priorwork/stats/schema";
import {
  ARM_FIELDS,
  draftDefaults,
  type DraftFields,
  type DraftPatch,
  parseNumber,
  type PlanContext,
  rowCount,
} from "../plan";
import { historyOf, scaleOf } from "../plan/defaults";
import { distributionDefaults } from "../plan/distribution-fields";
import type { HistoryScale } from "../plan/history-scale";
import { optionalField } from "../plan/parse-number";
import { LANDMARK_FIELD } from "./landmark";
import { isSimulated, simulationDefaults, survivalOf } from "./simulated-fields";

export const MOST_TRUTHS = 20;

export const isDesignField = (field: string): boolean => field.startsWith("design.");

/** A draft has a design once any of its own fields is filled in. */
export const hasDesign = (typed: DraftFields): boolean =>
  Object.entries(typed).some(
    ([field, text]) => isDesignField(field) && field !== LANDMARK_FIELD && text.trim() !== "",
  );

export const removeDesign = (typed: DraftFields): DraftPatch =>
  Object.fromEntries(Object.keys(typed).flatMap((field) => (isDesignField(field) ? [[field, null]] : [])));

export const truthCount = (fields: DraftFields): number =>
  rowCount(fields["design.truths.count"], 0, MOST_TRUTHS);

/** A new truth starts as the assumed one. `fields` hold their defaults. */
export function addTruth(fields: DraftFields): DraftPatch {
  const count = truthCount(fields);
  const prefix = `design.truths.${count}`;
  return {
    "design.truths.count": String(count + 1),
    [`${prefix}.name`]: `Truth ${count + 1}`,
    [`${prefix}.control`]: fields["design.control"] ?? null,
    [`${prefix}.effect`]: fields["design.effect"] ?? null,
  };
}

/** The figure of an arm's size that a sample size is stated in. */
export const amountName = (endpoint: EndpointKind): string => ARM_FIELDS[endpoint].size.at(-1) ?? "n";

/** Of a belief about the true control value. A survival is a proportion. */
export const controlFamily = (endpoint: EndpointKind) =>
  endpoint === "timeToEvent" ? "beta" : ENDPOINT_OPTIONS[endpoint].family;

const numberAt = (fields: DraftFields, field: string) => parseNumber(fields[field] ?? "").value;

type ControlDefaults = { drift?: Span; belief: Record<string, number | undefined> };

/** Fifty participants, or more if that would leave fewer than ten of the rarer outcome. */
const smallTrial = (risk: number) => Math.max(50, 10 / Math.min(risk, 1 - risk));

const betaAround = (at: number) => ({ a: at * smallTrial(at), b: (1 - at) * smallTrial(at) });

/** A history in which everyone had the event still leaves room to drift. */
const HIGHEST_RISK = 0.99;

/** Around a control value: a drift worth guarding against, and a belief about as sure as a small trial would leave. */
const AROUND: Record<Exclude<EndpointKind, "effect">, (at: number, sd?: number) => ControlDefaults> = {
  binary: (at) => ({ drift: { from: at / (2 - at), to: (2 * at) / (1 + at) }, belief: betaAround(at) }),
  timeToEvent: (at) => ({ drift: { from: at ** 1.5, to: at ** (1 / 1.5) }, belief: betaAround(at) }),
  count: (at) => ({ drift: { from: at / 1.5, to: at * 1.5 }, belief: { shape: 25, rate: 25 / at } }),
  continuous: (at, sd) => ({
    drift: sd ? { from: at - sd / 2, to: at + sd / 2 } : undefined,
    belief: { mean: at, sd: sd && sd / 7 },
  }),
};

/** Rounds to about a hundredth of `width`, so that a default reads as somebody would state it. */
function roundedField(value: number | undefined, width: number | undefined): string {
  if (value === undefined || !Number.isFinite(value)) return "";
  if (!width || !Number.isFinite(width)) return optionalField(value, 3);
  const place = 10 ** (Math.floor(Math.log10(Math.abs(width))) - 2);
  return optionalField(Math.round(value / place) * place);
}

function driftFields(span: Span | undefined): DraftFields {
  const width = span && span.to - span.from;
  return {
    "design.drift.min": roundedField(span?.from, width),
    "design.drift.max": roundedField(span?.to, width),
  };
}

function effectDefaults(fields: DraftFields, { centre }: HistoryScale): DraftFields {
  const stated = ["design.effect", "success.0.bound"].map((field) => numberAt(fields, field));
  const anchors = [centre, ...stated].filter((value) => value !== undefined);
  const reach = 2 * (numberAt(fields, "planned.se") ?? NaN);
  return driftFields({ from: Math.min(...anchors) - reach, to: Math.max(...anchors) + reach });
}

function armDefaults(
  endpoint: keyof typeof AROUND,
  fields: DraftFields,
  { centre: pooled, size }: HistoryScale,
): DraftFields {
  const centre = endpoint === "binary" && pooled === 1 ? HIGHEST_RISK : pooled;
  const sd = numberAt(fields, "planned.sd");
  const control = roundedField(centre, endpoint === "continuous" ? sd : centre);
  const expected = parseNumber(fields["design.control"] ?? control).value;
  const own = expected === undefined ? undefined : AROUND[endpoint](expected, sd);
  const historical = centre === undefined ? undefined : AROUND[endpoint](centre, sd).drift;
  const spans = [own?.drift, historical].filter((span) => span !== undefined);
  const defaults: DraftFields = {
    "design.control": control,
    ...driftFields({
      from: Math.min(...spans.map(({ from }) => from)),
      to: Math.max(...spans.map(({ to }) => to)),
    }),
    ...distributionDefaults(fields, "design.controlBelief", [own?.belief ?? {}]),
  };
  for (const name of ARM_FIELDS[endpoint].size) {
    const planned = numberAt(fields, `planned.${name}`) || size[name];
    defaults[`design.treatment.${name}`] = optionalField(planned, name === "n" ? 12 : 6);
  }
  return defaults;
}

/** Centred on the assumed effect, and about 98% sure that the effect is on the same side of the rule's threshold. */
function beliefDefaults(fields: DraftFields, { measure }: PlanContext): DraftFields {
  const [effect = NaN, threshold = NaN] = ["design.effect", "success.0.bound"].map((field) =>
    numberAt(fields, field),
  );
  const gap = measure.contrast === "difference" ? effect - threshold : Math.log(effect / threshold);
  return {
    "design.belief.mean": fields["design.effect"] ?? "",
    "design.belief.sd": optionalField(Math.abs(gap) / 2 || undefined, 2),
  };
}

/** The default of every field of the analysis and of its design. The assumed effect has none. */
export function designDefaults(typed: DraftFields, context: PlanContext): DraftFields {
  const { endpoint } = context.measure;
  const ofAnalysis = draftDefaults(typed, context);
  const fields = { ...ofAnalysis, ...typed };
  const history = scaleOf(typed, context);
  const scale =
    endpoint === "timeToEvent"
      ? { ...history, centre: survivalOf(historyOf(typed, context), fields) }
      : history;
  return {
    ...ofAnalysis,
    "design.power": "0.8",
    "design.assurance": "no",
    "design.estimation": "no",
    ...(endpoint === "effect" ? effectDefaults(fields, scale) : armDefaults(endpoint, fields, scale)),
    ...beliefDefaults(fields, context),
    ...(isSimulated(fields, context.measure) && simulationDefaults(fields, context.measure)),
  };
}
