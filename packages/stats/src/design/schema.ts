import { z } from "zod";
import { BORROWING_SETTINGS } from "../methods/definitions";
import { ENDPOINT_OPTIONS, parseAnalysis } from "../schema/analysis";
import { settingThatBorrowsNothing } from "../schema/consistency";
import { priorSchemas } from "../schema/distributions";
import { between, LIMITS, listOf, oneOf, positive, real, record, wholeNumber } from "../schema/fields";
import { parseOrRefuse, type Problem, Refusal } from "../schema/refusal";
import type { Analysis, ArmSize, EndpointKind } from "../schema/types";
import { conductSchema, intervalTruthFields, simulationProblems, simulationSchema } from "./simulated-schema";
import { amountOf, DESIGN_LIMITS } from "./sizes";
import type { Design, DesignFields, Span, Truth } from "./types";

type OwnFields = Omit<DesignFields, "success">;

const participants = (least: number) =>
  wholeNumber(least).max(DESIGN_LIMITS.participants, { error: `at most ${DESIGN_LIMITS.participants}` });

function sizeSchema(endpoint: EndpointKind, least: 0 | 1): z.ZodType<ArmSize> {
  if (endpoint === "binary" || endpoint === "timeToEvent") return record({ n: participants(least) });
  if (endpoint === "continuous") return record({ sd: positive, n: participants(least) });
  return record({ exposure: least === 0 ? between(0, LIMITS.magnitude) : positive });
}

function ownSchema(endpoint: EndpointKind): z.ZodType<OwnFields> {
  const hasTimes = endpoint === "timeToEvent";
  const family = hasTimes ? "beta" : ENDPOINT_OPTIONS[endpoint].family;
  const number = { beta: between(0, 1), gamma: between(0, LIMITS.magnitude), normal: real }[family];
  const value = z.union([number, priorSchemas(family).proper], { error: "a number or a distribution" });
  const families = (["normal", "beta", "gamma"] as const).map((each) => priorSchemas(each).proper);
  const effect = z.union([real, ...families], { error: "a number or a distribution" });
  const isEffect = endpoint === "effect";
  const truth = isEffect
    ? record({ effect: value })
    : record({
        control: value.optional(),
        effect: effect.optional(),
        ...(hasTimes ? intervalTruthFields : { treatment: value.optional() }),
      });
  const span = { from: number.optional(), to: number.optional() };
  const limit = { typeOneError: between(1e-4, 0.5), ...span };
  return z.object({
    design: isEffect
      ? record({ effect: record({ se: positive }) })
      : record({
          control: sizeSchema(endpoint, 0).optional(),
          treatment: sizeSchema(endpoint, 1).optional(),
        }),
    truths: listOf(truth, DESIGN_LIMITS.truths).default([]),
    drift: record({ ...span, effect: real.optional() }).optional(),
    solve: record({
      sampleSize: record({
        power: between(0.01, 0.9999),
        truth,
        vary: z.enum(["both", "control"], { error: oneOf(["both", "control"]) }).optional(),
      }).optional(),
      bound: record(limit).optional(),
      borrowing: record({
        vary: z.enum(BORROWING_SETTINGS, { error: oneOf(BORROWING_SETTINGS) }),
        ...limit,
      }).optional(),
    }).optional(),
    conduct: hasTimes
      ? conductSchema
      : z.undefined({ error: "left out: only a time to event has it" }).optional(),
    simulation: simulationSchema.optional(),
  });
}

function* armProblems(design: Design): Generator<Problem> {
  const { control, treatment, effect } = design.design;
  if (effect) return;
  const hasControl = control !== undefined && amountOf(control) > 0;
  if (!treatment && !hasControl) yield { path: "design.treatment", message: "Must be given; it is missing." };
  const path = design.endpoint === "timeToEvent" ? "effectPrior" : "treatmentPrior";
  if (treatment && !design.regression && !design[path])
    yield { path, message: "Must be given when there is a treatment arm; it is missing." };
  const setting = settingThatBorrowsNothing(design);
  if (treatment && !hasControl && setting) {
    const message = "Must borrow something: with no control arm, nothing else can judge the success rule.";
    yield { path: `borrowing.${setting}`, message };
  }
  if (design.solve?.sampleSize?.vary === "control" && !(treatment && hasControl)) {
    const message = 'Must be "both" unless the design has two arms; got "control".';
    yield { path: "solve.sampleSize.vary", message };
  }
}

/** Why a true effect cannot be, beside a true control value if there is one. */
function effectFault({ endpoint, contrast }: Analysis, effect: number, control?: number): string | undefined {
  if (contrast !== "difference" && effect <= 0) return "be positive for a ratio, where 1 means no effect";
  if (
    control === undefined ||
    contrast === "oddsRatio" ||
    endpoint === "continuous" ||
    (endpoint === "timeToEvent" && contrast === "ratio")
  )
    return undefined;
  const treatment = contrast === "ratio" ? control * effect : control + effect;
  const isPossible = treatment > -1e-12 && (endpoint === "count" || treatment < 1 + 1e-12);
  return isPossible ? undefined : `leave the treatment arm a possible value beside a control of ${control}`;
}

function truthProblem(design: Design, truth: Truth): Problem | undefined {
  const { treatment, hazards, ratios } = truth;
  const [control, effect] = [truth.control ?? hazards, truth.effect ?? ratios];
  const sizes = design.design;
  if (sizes.effect) return undefined;
  const needsControl =
    treatment === undefined || (sizes.control !== undefined && amountOf(sizes.control) > 0);
  if (control === undefined && needsControl)
    return { path: ".control", message: "Must be given; it is missing." };
  const given = Number(treatment !== undefined) + Number(effect !== undefined);
  if (!sizes.treatment)
    return given === 0
      ? undefined
      : { path: "", message: "Must hold only control: the design has no treatment arm." };
  if (design.simulation && effect === undefined)
    return { path: ".effect", message: "Must be given; it is missing." };
  if (given !== 1) return { path: "", message: "Must hold exactly one of treatment and effect." };
  if (typeof effect !== "number") return undefined;
  const fault = effectFault(design, effect, typeof control === "number" ? control : undefined);
  return fault === undefined ? undefined : { path: ".effect", message: `Must ${fault}; got ${effect}.` };
}

function* truthProblems(design: Design): Generator<Problem> {
  const { truths, solve, drift } = design;
  for (const [index, truth] of truths.entries()) {
    const problem = truthProblem(design, truth);
    if (problem) yield { ...problem, path: `truths.${index}${problem.path}` };
  }
  const problem = solve?.sampleSize && truthProblem(design, solve.sampleSize.truth);
  if (problem) yield { ...problem, path: `solve.sampleSize.truth${problem.path}` };
  const fault = drift?.effect !== undefined && effectFault(design, drift.effect);
  if (fault) yield { path: "drift.effect", message: `Must ${fault}; got ${drift.effect}.` };

  const spans: Record<string, Partial<Span> | undefined> = {
    drift,
    "solve.bound": solve?.bound,
    "solve.borrowing": solve?.borrowing,
  };
  for (const [path, { from = -Infinity, to = Infinity } = {}] of Object.entries(spans))
    if (from >= to) yield { path: `${path}.to`, message: `Must be above from, which is ${from}; got ${to}.` };
}

const anyObject = z.looseObject({}, { error: "a JSON object that describes a design" });
const schemas: Partial<Record<EndpointKind, z.ZodType<OwnFields>>> = {};

/** A design's own fields, apart from those of its analysis. Throws a `Refusal`. */
export function splitDesign(input: unknown) {
  const { design, truths, drift, solve, conduct, simulation, ...analysis } = parseOrRefuse(anyObject, input);
  if (analysis.current !== undefined)
    throw new Refusal([{ path: "current", message: "Must be left out: a design comes before the data." }]);
  return { analysis, fields: { design, truths, drift, solve, conduct, simulation } };
}

/** Checks those fields against a valid analysis. Throws a `Refusal`. */
export function designOf(analysis: Analysis, fields: ReturnType<typeof splitDesign>["fields"]): Design {
  const { endpoint, success } = analysis;
  const isSimulated = endpoint === "timeToEvent" || analysis.regression !== undefined;
  const simulation = fields.simulation ?? (isSimulated ? {} : undefined);
  const own = parseOrRefuse((schemas[endpoint] ??= ownSchema(endpoint)), { ...fields, simulation });
  if (!success)
    throw new Refusal([{ path: "success", message: "Must be a list of criteria; it is missing." }]);
  if (simulation && !isSimulated)
    throw new Refusal([
      { path: "simulation", message: "Must be left out: this design is computed exactly." },
    ]);
  const design = { ...analysis, ...own, success };
  const problems = [...armProblems(design), ...truthProblems(design), ...simulationProblems(design)];
  if (problems.length > 0) throw new Refusal(problems);
  return design;
}

/** Checks a design and writes out its defaults. Throws a `Refusal`. */
export function parseDesign(input: unknown): Design {
  const { analysis, fields } = splitDesign(input);
  return designOf(parseAnalysis(analysis), fields);
}
