import { type Criterion, mainCriteria, parseDesign, parseRegressionDesign } from "@priorwork/stats/schema";
import {
  ARM_FIELDS,
  type DraftFields,
  type FieldProblem,
  FieldReader,
  type Measure,
  parseNumber,
  type Plan,
  type PlanContext,
  rowIndexes,
} from "../plan";
import { readDistribution } from "../plan/distribution-fields";
import { Typed } from "../plan/field-reader";
import { TEXT_LIMITS } from "../records";
import { formatStated } from "../wording";
import { analysisOfDesign, type DesignSubject } from "./design-file";
import { amountName, controlFamily, designDefaults, hasDesign, truthCount } from "./fields";
import { checkLandmark } from "./landmark";
import { readSimulated } from "./simulated-fields";
import type { PlannedDesign, PointTruth } from "./types";

const ASSURANCE_KINDS = ["no", "effect", "both"] as const;

/** A field's number. One that is none has left its problem with the reader. */
const valueAt = (reader: FieldReader, field: string) => parseNumber(reader.text(field)).value ?? NaN;

/** Percent typed where a proportion is meant is the likeliest slip, so it gets a message of its own. */
function checkProportions(reader: FieldReader, { endpoint, contrast }: Measure, prefixes: string[]) {
  const effects = prefixes.map((prefix) => `${prefix}.effect`);
  if (reader.text("design.assurance") !== "no") effects.push("design.belief.mean", "design.belief.sd");
  const controls = [...prefixes.map((prefix) => `${prefix}.control`), "design.drift.min", "design.drift.max"];
  const risks =
    endpoint === "binary" || endpoint === "timeToEvent"
      ? [...controls, ...(contrast === "difference" ? effects : [])]
      : [];
  for (const field of ["design.power", ...risks]) {
    if (Math.abs(valueAt(reader, field)) > 1)
      reader.refuse(field, `Must be a proportion, where 5% is 0.05; got ${reader.text(field)}.`);
  }
}

/** With its sign wrong, an effect would have a power near zero and no hint of why. */
function checkBenefit(reader: FieldReader, success: Criterion[]) {
  const effect = valueAt(reader, "design.effect");
  const main = mainCriteria(success);
  for (const { above, below = Infinity } of success.filter((_, index) => main.includes(index))) {
    if (effect > (above ?? -Infinity) && effect < below) continue;
    const side = `${above === undefined ? "below" : "above"} ${formatStated(above ?? below)}`;
    reader.refuse(
      "design.effect",
      `Must be ${side}, which is what the success rule sets out to show; got ${formatStated(effect)}.`,
    );
  }
}

function checkDrift(reader: FieldReader, { endpoint }: Measure) {
  const [from, to] = [valueAt(reader, "design.drift.min"), valueAt(reader, "design.drift.max")];
  if (endpoint === "effect") return;
  const control = valueAt(reader, "design.control");
  if (control < from || control > to) {
    const message = `The range must include the expected control value, ${formatStated(control)}.`;
    reader.refuse(control < from ? "design.drift.min" : "design.drift.max", message);
  }
}

function readNames(reader: FieldReader, prefixes: string[]): string[] {
  const names = prefixes.map((prefix) => reader.text(`${prefix}.name`));
  for (const [index, name] of names.entries()) {
    const field = `${prefixes[index]}.name`;
    if (name === "") reader.refuse(field, "Give it a name.");
    if (name.length > TEXT_LIMITS.name) reader.refuse(field, `Use at most ${TEXT_LIMITS.name} characters.`);
    if (names.indexOf(name) < index) reader.refuse(field, "Another truth has this name.");
  }
  return names;
}

function readAssurance(reader: FieldReader, { endpoint, contrast }: Measure) {
  const kind = reader.choice("design.assurance", ASSURANCE_KINDS);
  if (kind === undefined || kind === "no") return undefined;
  const { mean, sd } = reader.group("design.belief", ["mean", "sd"]);
  const centre = valueAt(reader, "design.belief.mean");
  if (contrast !== "difference" && centre <= 0)
    reader.refuse("design.belief.mean", "Must be positive for a ratio, where 1 means no effect.");
  const logged = new Typed("design.belief.mean", Math.log(centre));
  const effect = { family: "normal", mean: contrast === "difference" ? mean : logged, sd };
  if (endpoint === "effect") return new Typed("design.belief.sd", { effect });
  const control =
    kind === "both"
      ? readDistribution(reader, "design.controlBelief", controlFamily(endpoint))
      : reader.number("design.control");
  return new Typed("design.belief.sd", { control, effect });
}

/** Defaults follow the expected control value and the effect, so a slip in those would be blamed on them too. */
function withoutEchoes(problems: FieldProblem[], typed: DraftFields): FieldProblem[] {
  const hasCause = problems.some(({ field }) => /^design\.(control|effect)$/.test(field));
  const isEcho = (field: string) => /^design\.(drift|belief|controlBelief)/.test(field) && !(field in typed);
  return hasCause ? problems.filter(({ field }) => !isEcho(field)) : problems;
}

export type CompiledDesign =
  { design: PlannedDesign; problems?: undefined } | { design?: undefined; problems: FieldProblem[] };

/** The design that a draft's fields describe for its valid primary analysis, or every problem at its field. */
export function readDesign(typed: DraftFields, plan: Plan, context: PlanContext): CompiledDesign {
  const { measure } = context;
  const { endpoint } = measure;
  const reader = new FieldReader({ ...designDefaults(typed, context), ...typed });
  const { success } = plan.model;
  if (!success) {
    return { problems: [{ field: "success.count", message: "A design needs a success rule to judge." }] };
  }

  if (plan.model.regression && plan.model.borrowing.method === "none") {
    const message =
      "A design with covariates draws its participants from the history, so its prior must borrow.";
    return { problems: [{ field: "method", message }] };
  }

  const named = rowIndexes(truthCount(reader.fields)).map((index) => `design.truths.${index}`);
  const points = ["design", ...named];
  const pointNames = endpoint === "effect" ? ["effect"] : ["control", "effect"];
  const truths = points.map((prefix) => new Typed(`${prefix}.effect`, reader.group(prefix, pointNames)));
  const names = readNames(reader, named);
  const { size } = ARM_FIELDS[endpoint];
  const planned = reader.group("planned", size);
  const assurance = readAssurance(reader, measure);
  const analysis = analysisOfDesign(plan, context);
  const tree = {
    ...analysis,
    borrowing: new Typed(`planned.${amountName(endpoint)}`, analysis.borrowing),
    design:
      endpoint === "effect"
        ? { effect: planned }
        : { control: planned, treatment: reader.group("design.treatment", size) },
    ...readSimulated(reader, plan.model, measure),
    truths: [...truths, ...(assurance ? [assurance] : [])],
    drift: { from: reader.number("design.drift.min"), to: reader.number("design.drift.max") },
    solve: { sampleSize: { power: reader.number("design.power"), truth: truths[0] } },
  };
  checkProportions(reader, measure, points);
  checkBenefit(reader, success);
  checkLandmark(reader, typed, measure);
  if (valueAt(reader, "design.drift.min") >= valueAt(reader, "design.drift.max"))
    reader.refuse("design.drift.max", "Must be above the lowest value.");
  const parsed = reader.validate(new Typed("design.effect", tree), (input) =>
    plan.model.regression ? parseRegressionDesign(input).design : parseDesign(input),
  );
  const estimation = !parsed?.simulation && reader.isOn("design.estimation");
  if (reader.problems.length === 0) checkDrift(reader, measure);
  if (!parsed || reader.problems.length > 0) return { problems: withoutEchoes(reader.problems, typed) };

  const pointAt = (prefix: string): PointTruth => ({
    ...(endpoint !== "effect" && { control: valueAt(reader, `${prefix}.control`) }),
    effect: valueAt(reader, `${prefix}.effect`),
  });
  return {
    design: {
      sizes: parsed.design,
      assumed: pointAt("design"),
      targetPower: valueAt(reader, "design.power"),
      drift: { from: valueAt(reader, "design.drift.min"), to: valueAt(reader, "design.drift.max") },
      truths: named.map((prefix, index) => ({ name: names[index] ?? "", ...pointAt(prefix) })),
      ...(assurance && { assurance: parsed.truths.at(-1) }),
      estimation,
      ...(parsed.conduct && { conduct: parsed.conduct }),
      ...(parsed.simulation && { simulation: parsed.simulation }),
    },
  };
}

/** The draft's design with all that it rests on, if it has one and that is complete. */
export function draftDesign(
  typed: DraftFields,
  plan: Plan | undefined,
  context: PlanContext,
): DesignSubject | undefined {
  const design = plan && hasDesign(typed) ? readDesign(typed, plan, context).design : undefined;
  return plan && design && { plan, design, context };
}

const PARTS: [RegExp, string][] = [
  [/^planned\.se$/, "standard error"],
  [/^planned\./, "control arm"],
  [/^design\.treatment\./, "treatment arm"],
  [/^design\.effect$/, "assumed effect"],
  [/^design\.(control|landmark)$/, "expected control value"],
  [/^design\.(accrual|followUp|events|dropout)$/, "accrual and follow-up"],
  [/^design\.(trials|seed|overlap)$/, "simulation"],
  [/^design\.power$/, "target power"],
  [/^design\.drift\./, "range of drift"],
  [/^design\.truths\./, "named truths"],
  [/^design\.(assurance|belief|controlBelief)/, "assurance"],
];

/** A design's problem for a reader who is not at its form. */
export function pointedTo({ field, message }: FieldProblem): FieldProblem {
  const [, part] = PARTS.find(([pattern]) => pattern.test(field)) ?? [];
  return { field, message: `Design${part ? `, ${part}` : ""}: ${message}` };
}
