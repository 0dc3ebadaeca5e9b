import {
  ENDPOINT_OPTIONS,
  hasInitialPrior,
  METHOD_NAMES,
  type Model,
  parseAnalysis,
  usesHistory,
} from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import { ARM_FIELDS } from "./arm-fields";
import { historyOf } from "./defaults";
import { criterionCount, methodOf } from "./draft-fields";
import { readDistribution } from "./distribution-fields";
import { type FieldReader, rowIndexes, Typed } from "./field-reader";
import { readInformativeWeight } from "./informative-weight";
import { parseNumber } from "./parse-number";
import { readSurvival } from "./survival-fields";
import type { Measure, PlanContext, UsableSource } from "./types";

/** It is typed in percent, where 0.975 would make a rule that nearly every trial meets. */
function readBound(reader: FieldReader, field: string) {
  const bound = reader.number(field);
  if (Number(bound.value) < 0.01 || Number(bound.value) > 0.999999)
    reader.refuse(field, `Must be a number from 0.01 to 0.999999; got ${reader.text(field)}.`);
  return bound;
}

function readSuccess(reader: FieldReader) {
  const criteria = rowIndexes(criterionCount(reader.fields)).map((index) => {
    const prefix = `success.${index}`;
    const side = reader.choice(`${prefix}.side`, ["above", "below"]) ?? "above";
    return new Typed(`${prefix}.bound`, {
      [side]: reader.number(`${prefix}.bound`),
      probability: readBound(reader, `${prefix}.probability`),
    });
  });
  return criteria.length > 0 ? criteria : undefined;
}

function readBounds(reader: FieldReader, prefix: string) {
  const [min, max] = ["min", "max"].map((end) => reader.optionalNumber(`${prefix}.${end}`));
  const ordered = !min || !max || !(Number(min.value) >= Number(max.value));
  if (!ordered) reader.refuse(`${prefix}.max`, "Must be above the lowest value.");
  return min || max ? new Typed(`${prefix}.max`, { min, max }) : undefined;
}

function readPlanned(reader: FieldReader, { endpoint }: Measure) {
  const { size } = ARM_FIELDS[endpoint];
  const isSingleArm = endpoint !== "effect" && parseNumber(reader.text(`planned.${size.at(-1)}`)).value === 0;
  const isStated = size.some((name) => reader.text(`planned.${name}`) !== "");
  return isStated && !isSingleArm ? reader.group("planned", size) : undefined;
}

function checkProportions(reader: FieldReader, { contrast }: Measure) {
  const criteria = rowIndexes(criterionCount(reader.fields)).map((index) => `success.${index}.bound`);
  const fields = [
    "possible.min",
    "possible.max",
    "plausible.min",
    "plausible.max",
    ...(contrast === "difference" ? ["thresholds", ...criteria] : []),
  ];
  for (const field of fields) reader.checkProportions(field);
}

/** What a model with one borrowed parameter has. */
function readArmModel(reader: FieldReader, measure: Measure) {
  const { endpoint } = measure;
  const { family } = ENDPOINT_OPTIONS[endpoint];
  return {
    treatmentPrior: endpoint === "effect" ? undefined : readDistribution(reader, "treatmentPrior", family),
    variance: endpoint === "continuous" ? reader.choice("variance", ["estimated", "known"]) : undefined,
    referenceSd: family === "normal" ? reader.optionalNumber("referenceSd") : undefined,
    possible: readBounds(reader, "possible"),
    plausible: readBounds(reader, "plausible"),
    planned: readPlanned(reader, measure),
  };
}

/** The model that a draft's fields describe, with every default written out. Problems go to the reader. */
export function readModel(
  reader: FieldReader,
  context: PlanContext,
  sources: UsableSource[],
): Model | undefined {
  const { measure } = context;
  const { endpoint, contrast } = measure;
  const { family } = ENDPOINT_OPTIONS[endpoint];
  if (!reader.choice("method", METHOD_NAMES)) return undefined;
  const method = methodOf(reader.fields);
  if (usesHistory(method) && sources.length === 0) {
    reader.refuse("sources", "This method needs at least one historical study.");
  }
  if (endpoint === "binary") checkProportions(reader, measure);

  const robust = method !== "none" && reader.isOn("robust");
  const tree = {
    endpoint,
    contrast,
    historical: new Typed("sources", usesHistory(method) ? sources.map(({ figures }) => figures) : []),
    borrowing: new Typed("method", {
      method,
      initial: hasInitialPrior(method) ? readDistribution(reader, "initial", family) : undefined,
      ...methodFor(method).read(reader, measure, sources),
      robust: robust
        ? {
            informativeWeight: readInformativeWeight(reader),
            vague: readDistribution(reader, "vague", family),
          }
        : undefined,
    }),
    ...(endpoint === "timeToEvent"
      ? readSurvival(reader, measure, historyOf(reader.fields, context), usesHistory(method) ? sources : [])
      : readArmModel(reader, measure)),
    noBorrowingPrior: readDistribution(reader, "noBorrowingPrior", family),
    thresholds: reader.numbers("thresholds"),
    level: reader.number("level"),
    success: readSuccess(reader),
  };
  const analysis = reader.validate(new Typed("method", tree), parseAnalysis);
  if (!analysis) return undefined;
  const { endpoint: _endpoint, historical: _historical, ...model } = analysis;
  return model;
}
