import {
  type Model,
  parseRegression,
  type PlannedCovariate,
  REGRESSION_COLUMNS,
  REGRESSION_FAMILIES,
  type RegressionSpec,
  suitsRegression,
  toRegressionRequest,
} from "@priorwork/stats/schema";
import {
  ADJUSTED,
  borrowsBothArms,
  EFFECT_FINDINGS,
  hasCovariates,
  isWeighted,
  namesAt,
  referenceField,
  WEIGHTED,
} from "./covariate-fields";
import { methodOf, sourceField, WEAK_PRIOR_LABELS, WEAK_PRIORS } from "./draft-fields";
import { type FieldReader, Typed } from "./field-reader";
import type { Measure, UsableSource } from "./types";

const characteristicOf = ({ records }: UsableSource, column: string) =>
  records?.characteristics?.find(({ name }) => name.toLowerCase() === column.toLowerCase());

const TYPE_WORDS = { number: "a number", category: "categories" };

/** Why this source's rows cannot give the covariate, if they cannot. */
function whyLacking(source: UsableSource, { column, type }: PlannedCovariate): string | undefined {
  const { name, records } = source;
  if (!records) return `“${name}” has only summary figures.`;
  const own = characteristicOf(source, column);
  if (!own)
    return `“${name}” does not say which column holds it. Add it to that source's baseline, and decide again.`;
  if (own.barred) return `In “${name}” it cannot be a covariate. ${own.barred}`;
  if (own.type !== type)
    return `“${name}” has it as ${TYPE_WORDS[own.type]}, and this plan as ${TYPE_WORDS[type]}.`;
  return undefined;
}

function checkInSources(
  reader: FieldReader,
  field: string,
  covariate: PlannedCovariate,
  used: UsableSource[],
) {
  const { column } = covariate;
  if (Object.values(REGRESSION_COLUMNS).some((name) => name.toLowerCase() === column.toLowerCase()))
    reader.refuse(field, "The model has a variable of this name itself. Rename the characteristic.");
  const withRows = used.filter(({ records }) => records);
  for (const source of withRows) {
    const reason = whyLacking(source, covariate);
    if (reason) reader.refuse(field, reason);
    const own = characteristicOf(source, column);
    if (own?.missing && reader.text("regression.whenMissing") === "refuse") {
      reader.refuse(
        "regression.whenMissing",
        `${column} is missing for ${own.missing} of the participants of “${source.name}”. Supply the values, or leave such participants out.`,
      );
    }
  }
}

function readCovariates(reader: FieldReader, prefix: string, used: UsableSource[]): Typed[] {
  return namesAt(reader.fields, prefix).flatMap((column) => {
    const field = prefix + column;
    const type = reader.choice(field, ["number", "category", "no"]);
    if (!type || type === "no") return [];
    const reference = (type === "category" && reader.text(referenceField(column))) || undefined;
    checkInSources(reader, field, { column, type }, used);
    return new Typed(field, { column, type, reference });
  });
}

function readWeighting(reader: FieldReader, used: UsableSource[]) {
  const covariates = readCovariates(reader, WEIGHTED, used);
  if (methodOf(reader.fields) !== "power")
    reader.refuse("weighting", "Weights feed a power prior. Choose that method.");
  if (covariates.length === 0) reader.refuse("weighting", "Tick at least one characteristic to weight on.");
  if (borrowsBothArms(reader.fields))
    reader.refuse("regression.historicalArms", "Only controls are weighted. Borrow the controls alone.");
  const rule = reader.choice("regression.trim", ["range", "none", "scores"]);
  const trim =
    rule === "scores"
      ? new Typed("regression.trim.max", reader.group("regression.trim", ["min", "max"]))
      : rule;
  return new Typed("weighting", { covariates, trim });
}

/** What the model without covariates allows, and a regression would pass over in silence. */
function checkFeatures(
  reader: FieldReader,
  { endpoint, contrast }: Measure,
  model: Model,
  used: UsableSource[],
) {
  if (!suitsRegression(model.borrowing.method)) {
    reader.refuse("method", "With covariates, choose no borrowing, a power prior or a commensurate prior.");
  }
  if (model.borrowing.robust) reader.refuse("robust", "A model with covariates has no vague part.");
  if (model.variance === "known")
    reader.refuse("variance", "A model with covariates estimates the variance.");
  const unused = WEAK_PRIORS.find(
    (name) => name !== "effectPrior" && reader.text(`${name}.elicited`) === "yes",
  );
  if (unused) {
    reader.refuse(
      "regression",
      `“${WEAK_PRIOR_LABELS[unused]}” is declared as elicited, and a model with covariates would not use it. Untick this, and restore that prior's default first.`,
    );
  }
  const isConditional = reader.text("regression.target") === "conditional";
  if (endpoint !== "effect" && isConditional && contrast !== REGRESSION_FAMILIES[endpoint].conditional) {
    const own = endpoint === "binary" ? "an odds ratio" : "a rate ratio";
    reader.refuse(
      "regression.target",
      `The conditional effect is ${own}, which is not the target's contrast. Choose the marginal one.`,
    );
  }
  for (const { id, records } of used) {
    if (!records) {
      reader.refuse(
        sourceField(id),
        "It has only summary figures, and covariates need participants' rows. Untick it, or harmonize its file.",
      );
    } else if (borrowsBothArms(reader.fields) && !records.hasArms) {
      reader.refuse(
        sourceField(id),
        "Its steps do not split by arm, so it has no treated participants to borrow.",
      );
    }
  }
  for (const name of borrowsBothArms(reader.fields) ? EFFECT_FINDINGS : []) {
    if (reader.text(`rationale.${name}`) === "")
      reader.refuse(
        `rationale.${name}`,
        "Borrowing on the treatment effect needs this finding, with its evidence.",
      );
  }
}

/** The model with the regression that the fields describe, if they describe one. Problems go to the reader. */
export function withRegression(
  reader: FieldReader,
  measure: Measure,
  model: Model,
  used: UsableSource[],
): Model {
  const { endpoint } = measure;
  if (!hasCovariates(reader.fields)) return model;
  if (endpoint === "effect") {
    reader.refuse("regression", "A published effect has no participants to adjust.");
    return model;
  }
  checkFeatures(reader, measure, model, used);
  const covariates = readCovariates(reader, ADJUSTED, used);
  const weighting = isWeighted(reader.fields) ? readWeighting(reader, used) : undefined;
  if (covariates.length === 0 && reader.text("weighting") !== "yes")
    reader.refuse("regression", "Tick at least one characteristic to adjust for, or to weight on.");
  const arms = reader.choice("regression.historicalArms", ["control", "both"]);
  const regression = new Typed("regression", {
    covariates,
    weighting,
    historicalArms: model.borrowing.method === "none" ? "control" : arms,
    whenMissing: reader.choice("regression.whenMissing", ["refuse", "exclude"]),
    target: reader.choice("regression.target", ["marginal", "conditional"]),
    ...reader.group("regression", ["interceptSd", "coefficientSd", "effectiveDraws"]),
  });
  if (reader.problems.length > 0) return model;
  const tree = { regression, level: new Typed("level", model.level), cuts: new Typed("cuts.by", model.cuts) };
  const spec = reader.validate(new Typed("regression", tree), (input) => {
    const planned = (input as { regression: RegressionSpec }).regression;
    parseRegression(toRegressionRequest(endpoint, model, planned));
    return planned;
  });
  return spec ? { ...model, regression: spec } : model;
}
