import {
  compileCalculation,
  type DraftFields,
  FieldReader,
  type Measure,
  readArm,
  readCurrent,
  rowCount,
  rowIndexes,
  type UsableSource,
} from "@priorwork/domain/plan";
import { cutCaption } from "@priorwork/domain/wording";
import { ENDPOINT_KINDS, ENDPOINT_OPTIONS, LIMITS } from "@priorwork/stats/schema";
import { fitRequest } from "../editor/use-fit";
import { SPONDYLITIS_CREDIT } from "./presets";

/** The fields that a project would take from its target. */
export const MEASURE_DEFAULTS: DraftFields = {
  endpoint: "binary",
  contrast: "difference",
  better: "lower",
  unit: "",
};

export const studyCount = (fields: DraftFields): number =>
  rowCount(fields["history.count"], 1, LIMITS.studies);

function readMeasure(reader: FieldReader): Measure {
  const endpoint = reader.choice("endpoint", ENDPOINT_KINDS) ?? "binary";
  return {
    endpoint,
    contrast:
      endpoint === "timeToEvent"
        ? "ratio"
        : (reader.choice("contrast", ENDPOINT_OPTIONS[endpoint].contrasts) ?? "difference"),
    better: reader.choice("better", ["higher", "lower"]) ?? "lower",
    unit: endpoint === "binary" ? "" : reader.text("unit"),
  };
}

function readStudies(reader: FieldReader, { endpoint }: Measure): UsableSource[] {
  return rowIndexes(studyCount(reader.fields)).flatMap((index) => {
    const figures = readArm(reader, `history.${index}`, endpoint, "historical");
    return figures ? [{ id: String(index), name: `Study ${index + 1}`, figures, decision: "borrow" }] : [];
  });
}

function captionOf(fields: DraftFields, hasData: boolean): string | undefined {
  const parts = [
    fields.synthetic === "yes" && "Synthetic example.",
    fields.published === "spondylitis" && SPONDYLITIS_CREDIT,
    !hasData && cutCaption(),
  ];
  return parts.filter(Boolean).join(" ") || undefined;
}

/** What the calculator's fields describe: an analysis to fit, or the problems in the way. */
export function readCalculation(typed: DraftFields) {
  const reader = new FieldReader({ ...MEASURE_DEFAULTS, ...typed });
  const measure = readMeasure(reader);
  const context = { measure, sources: readStudies(reader, measure) };
  const current = readCurrent(reader, measure.endpoint);
  // The method would otherwise fall back to no borrowing, and jump about, whenever the history is being retyped.
  const fields: DraftFields = { method: "power", ...reader.fields };
  const { plan, problems = [] } = compileCalculation(fields, context);
  // The model's defaults follow the history, so its problems mean little until the figures are right.
  if (!plan || reader.problems.length > 0) {
    return { context, fields, problems: reader.problems.length > 0 ? reader.problems : problems };
  }
  const caption = captionOf(typed, current !== undefined);
  return {
    context,
    fields,
    problems,
    request: fitRequest(plan, context, current, caption),
  };
}
