import { type DraftFields, METHODS, RATIONALE_LABELS, WEAK_PRIOR_LABELS } from "../plan";
import { type Change, fieldInWords } from "./changes";

type Named = { id: string; name: string };

const lowered = (labels: Record<string, string>) =>
  Object.entries(labels).map(([key, label]) => [key, label.toLowerCase()] as const);

/** The parts of a field's key that do not say what they are. */
const PARTS = new Map<string, string>([
  ...lowered(WEAK_PRIOR_LABELS),
  ...Object.entries({
    a: "first shape",
    accrual: "length of accrual",
    b: "second shape",
    belief: "belief about the effect",
    by: "way of choosing",
    coefficientSd: "prior SD of a coefficient",
    cuts: "cut points",
    delta: "difference that matters",
    discountPerStudy: "choice of a discount for each study",
    discountPrior: "prior for the discount",
    elicited: "declaration as elicited",
    interceptSd: "prior SD of the intercept",
    level: "credible level",
    max: "upper limit",
    min: "lower limit",
    n: "number of participants",
    of: "data used",
    planned: "planned trial",
    plausible: "plausible values",
    position: "place in the list",
    possible: "possible values",
    precisionKind: "kind of precision",
    referenceSd: "reference standard deviation",
    regression: "model with covariates",
    robust: "choice of a robust mixture",
    sd: "standard deviation",
    se: "standard error",
    selfAdapting: "self-adapting weight",
    source: "use of the source",
    success: "success rule",
    tolerances: "differences that would matter",
    trials: "number of simulated trials",
    whenMissing: "handling of missing values",
    whyBorrow: "reason for borrowing",
  }),
]);

/** What is followed by a characteristic's own name. */
const OF_A_CHARACTERISTIC = new Map([
  ["covariate", "adjustment for"],
  ["weightOn", "weighting on"],
  ["reference", "reference category of"],
]);

const RATIONALES = new Map<string, string>(Object.entries(RATIONALE_LABELS));

/** A standard scenario has no typed name, but its id is one in words. */
function scenarioInWords(id: string, fields: DraftFields, sources: readonly Named[]): string {
  const words = sources.reduce((text, source) => text.replace(source.id, ""), id);
  const source = sources.find((each) => id.includes(each.id));
  const standard = /^[a-z-]+$/.test(words) && words.replaceAll("-", " ") + (source?.name ?? "");
  const name = fields[`scenario.${id}.name`] || standard;
  return name ? `scenario “${name}”` : "a scenario";
}

/**
 * A draft's field by the names that people know: `scenario.<id>.discount.<id>` is the discount of a named source
 * in a named scenario, and `success.0.probability` is the probability of the success rule's first criterion.
 */
export function nameDraftField(
  field: string,
  fields: DraftFields,
  sources: readonly Named[],
): Pick<Change, "field" | "of"> {
  const [, scenarioId, own = field] = /^scenario\.([^.]+)\.(.+)$/.exec(field) ?? [];
  const [head = "", ...tail] = own.split(".");
  const rest = tail.join(".");
  const scenario = scenarioId && scenarioInWords(scenarioId, fields, sources);
  const [lead, rationale] = [OF_A_CHARACTERISTIC.get(head), head === "rationale" && RATIONALES.get(rest)];
  if (lead || rationale)
    return { field: lead ? `${lead} “${rest}”` : `rationale “${rationale}”`, of: scenario };

  const source = sources.find(({ id }) => tail.includes(id));
  const words = [head, ...tail]
    .filter((part) => part !== source?.id)
    .map((part) =>
      /^\d+$/.test(part)
        ? `${head === "success" ? "criterion" : "part"} ${Number(part) + 1}`
        : (PARTS.get(part) ?? fieldInWords(part)),
    );
  const name = words.findLast((word) => !/\d$/.test(word)) ?? own;
  const owners = [source?.name, words.filter((word) => word !== name).join(", "), scenario];
  return { field: name, of: owners.filter(Boolean).join(", in ") || undefined };
}

const CHOICES = new Set(["family", "kind of precision", "weight rule", "way of choosing", "prior origin"]);

/** A choice is stored by its key. Whatever was typed stays as it is. */
export function draftValueInWords(name: string, value: string): string {
  if (name === "method") return Object.entries(METHODS).find(([key]) => key === value)?.[1].label ?? value;
  return CHOICES.has(name) ? fieldInWords(value) : value;
}
