import { countOf, PROBLEM_WORDING } from "@priorwork/data/steps";
import { discountList, discountOn, type Model, type PriorSpec, usesHistory } from "@priorwork/stats/schema";
import { usedBy } from "../cohorts";
import { methodFor } from "../methods";
import { currentArms, METHODS, type UsableSource } from "../plan";
import {
  armInWords,
  capitalize,
  contrastScale,
  covariateSettings,
  cutsInWords,
  formatStated,
  formatStatedPercent,
  settingInWords,
  sizeInWords,
  successRuleInWords,
  timesInWords,
  weightInWords,
} from "../wording";
import { choiceInWords } from "./choices";
import type { ChangeGroup, ChangeKind, Inputs } from "./types";

export const CHANGE_LABELS: Record<ChangeKind, string> = {
  current: "Current data",
  sources: "Sources",
  harmonization: "Harmonization",
  prior: "Prior",
  rule: "Rule",
};

type Sentences = Pick<ChangeGroup, "changed" | "fixed">;

/** One input in words. `key` tells it apart where labels could clash, as the names of two sources can. */
type Fact = { key?: string; label: string; value: string | undefined };

/** A fact that only one side has is `absent` on the other. Without that word, it is left unsaid when it goes. */
function compare(before: Fact[], after: Fact[], absent?: string): Sentences {
  const byKey = (facts: Fact[]) =>
    new Map(facts.filter(({ value }) => value !== undefined).map((fact) => [fact.key ?? fact.label, fact]));
  const [was, is] = [byKey(before), byKey(after)];
  const sentences: Sentences = { changed: [], fixed: [] };
  for (const [key, { label }] of new Map([...was, ...is])) {
    const [from = absent, to = absent] = [was.get(key)?.value, is.get(key)?.value];
    if (from === to) sentences.fixed.push(`${label}: ${to}.`);
    else if (to !== undefined)
      sentences.changed.push(from === undefined ? `${label}: ${to}.` : `${label}: from ${from} to ${to}.`);
  }
  return sentences;
}

const sourcesOf = ({ sourceIds, context }: Inputs): UsableSource[] =>
  context.sources.filter(({ id }) => sourceIds.includes(id));

function currentChanges(a: Inputs, b: Inputs): Sentences {
  const facts = ({ current, context: { measure } }: Inputs) =>
    currentArms(measure.endpoint).map((name) => ({
      label: name === "effect" ? "Effect" : `${capitalize(name)} arm`,
      value: current?.[name] && armInWords(current[name], measure),
    }));
  return compare(facts(a), facts(b), "no data");
}

/** What stayed fixed is counted rather than listed for more sources than this. */
const MOST_LISTED = 3;

const sharedIds = (a: Inputs, b: Inputs) => a.sourceIds.filter((id) => b.sourceIds.includes(id));

function sourceChanges(a: Inputs, b: Inputs): Sentences {
  const shared = sharedIds(a, b);
  const list = (inputs: Inputs, isShared: boolean, lead: string) => {
    const named = sourcesOf(inputs)
      .filter(({ id }) => shared.includes(id) === isShared)
      .map(({ name }) => `“${name}”`);
    return named.length > 0 ? [`${lead} ${named.join(", ")}.`] : [];
  };
  return {
    changed: [...list(a, false, "Leaves out"), ...list(b, false, "Adds")],
    fixed:
      shared.length > MOST_LISTED ? [`The same ${shared.length} sources.`] : list(b, true, "Borrows from"),
  };
}

const DECISIONS: Record<UsableSource["decision"], string> = {
  borrow: "borrow",
  restrict: "restrict to a subset",
  modelDifference: "model the difference",
};

function sourceFacts(
  { id, name, figures, decision, records }: UsableSource,
  inputs: Inputs,
  hasFigures: boolean,
): Fact[] {
  const choices = (records?.choices ?? []).map(({ code, chosen, rows }) => {
    const made = inputs.choices?.find((choice) => choice.sourceId === id && choice.code === code);
    return {
      key: `${id}.${code}`,
      label: `${PROBLEM_WORDING[code].title} in “${name}” (${countOf(rows, "row")})`,
      value: `“${choiceInWords(code, made?.choice ?? chosen)}”`,
    };
  });
  return [
    {
      key: id,
      label: `Figures of “${name}”`,
      value: hasFigures ? armInWords(figures, inputs.context.measure) : undefined,
    },
    { key: `${id}.decision`, label: `Decision on “${name}”`, value: DECISIONS[decision] },
    ...choices,
  ];
}

function stepChanges(before: UsableSource, after: UsableSource): string[] {
  const [was, is] = [before.records?.steps ?? [], after.records?.steps ?? []];
  return [
    ...was.filter((step) => !is.includes(step)).map((step) => `Step dropped for “${after.name}”: ${step}`),
    ...is.filter((step) => !was.includes(step)).map((step) => `Step added for “${after.name}”: ${step}`),
  ];
}

/** What can give a model with covariates other rows under the same summary figures. */
function rowChanges(before: UsableSource, after: UsableSource, model: Model): string[] {
  const [was, is] = [before.records, after.records];
  const columns = usedBy(model, is?.characteristics).flatMap(({ name, origin }) => {
    const earlier = was?.characteristics?.find((each) => each.name.toLowerCase() === name.toLowerCase());
    return earlier && earlier.origin !== origin
      ? `${name} in “${after.name}”: from ${earlier.origin} to ${origin}.`
      : [];
  });
  const isSameFile = was?.fileHashes?.join() === is?.fileHashes?.join();
  return isSameFile ? columns : [`“${after.name}” is read from another file.`, ...columns];
}

/** Of the sources that both use. */
function harmonizationChanges(a: Inputs, b: Inputs): Sentences {
  const parts = sourcesOf(b).flatMap((after) => {
    const before = sourcesOf(a).find(({ id }) => id === after.id);
    if (!before) return [];
    const isPinned = (inputs: Inputs) => !inputs.choices?.some(({ sourceId }) => sourceId === after.id);
    // Under another choice, the figures are known only from a run.
    const hasFigures = isPinned(a) && isPinned(b);
    const { changed, fixed } = compare(sourceFacts(before, a, hasFigures), sourceFacts(after, b, hasFigures));
    const rows = a.model.regression && b.model.regression ? rowChanges(before, after, b.model) : [];
    return { changed: [...changed, ...stepChanges(before, after), ...rows], fixed };
  });
  const changed = parts.flatMap((part) => part.changed);
  if (parts.length <= MOST_LISTED) return { changed, fixed: parts.flatMap(({ fixed }) => fixed) };
  const count = parts.filter((part) => part.changed.length === 0).length;
  const which = count === parts.length ? `all ${count} sources` : countOf(count, "other source");
  return { changed, fixed: count > 0 ? [`The figures, decisions and steps of ${which}.`] : [] };
}

const stated = (value: number | PriorSpec | undefined) =>
  value === undefined ? undefined : settingInWords(value);

const factsOf = (values: Record<string, string> = {}): Fact[] =>
  Object.entries(values).map(([label, value]) => ({ label, value }));

const listed = (values: number[] = []) => values.map((value) => formatStated(value)).join(", ") || undefined;

function discountFacts(inputs: Inputs, isPerStudy: boolean): Fact[] {
  const { borrowing } = inputs.model;
  if (!("discount" in borrowing)) return [];
  const { discount } = borrowing;
  if (!isPerStudy && !Array.isArray(discount)) return [{ label: "Discount", value: stated(discount) }];
  return sourcesOf(inputs).map(({ id, name }) => ({
    key: id,
    label: `Discount of “${name}”`,
    value: stated(discountOn(borrowing, inputs.sourceIds.indexOf(id))),
  }));
}

function priorChanges(a: Inputs, b: Inputs): Sentences {
  const isPerStudy = [a, b].some(({ model }) => discountList(model.borrowing));
  const hasCovariates = [a, b].some(({ model }) => model.regression);
  const facts = (inputs: Inputs): Fact[] => {
    const { borrowing, treatmentPrior, effectPrior, cuts, variance, regression } = inputs.model;
    const { method, robust } = borrowing;
    const start = usesHistory(method) ? "Initial prior, before the history" : "Prior without borrowing";
    return [
      {
        label: "Method",
        value: METHODS[method].label.toLowerCase() + (robust ? " in a robust mixture" : ""),
      },
      ...discountFacts(inputs, isPerStudy),
      ...factsOf(methodFor(method).facts(borrowing)),
      {
        label: "Informative weight",
        value: robust && weightInWords(robust.informativeWeight, inputs.context.measure),
      },
      { label: "Vague part", value: stated(robust?.vague) },
      ...(hasCovariates ? covariateSettings(inputs.model, inputs.context.measure) : []),
      ...(regression
        ? []
        : [
            {
              key: "initial",
              label: start,
              value: stated("initial" in borrowing ? borrowing.initial : undefined),
            },
            { label: "Treatment arm's prior", value: stated(treatmentPrior) },
          ]),
      { label: "Prior of the log hazard ratio", value: stated(effectPrior) },
      { label: "Cut points", value: cuts && cutsInWords(inputs.model, inputs.context.measure) },
      { label: "Variance", value: inputs.context.measure.endpoint === "continuous" ? variance : undefined },
    ];
  };
  const { changed, fixed } = compare(facts(a), facts(b));
  // Another method drops its own settings without a word, as it does above.
  const isSameMethod = a.model.borrowing.method === b.model.borrowing.method;
  const beside = ({ model: { borrowing, noBorrowingPrior } }: Inputs) => [
    {
      label: "Prior for the result without borrowing",
      value: hasCovariates ? undefined : stated(noBorrowingPrior),
    },
    ...(isSameMethod ? factsOf(methodFor(borrowing.method).reportingFacts?.(borrowing)) : []),
  ];
  const discounts = fixed.filter((sentence) => sentence.startsWith("Discount of "));
  const others = fixed.filter((sentence) => !discounts.includes(sentence));
  return {
    changed: [...changed, ...compare(beside(a), beside(b)).changed],
    fixed:
      discounts.length > MOST_LISTED ? [...others, `The discounts of ${discounts.length} sources.`] : fixed,
  };
}

const boundsInWords = (bounds: Model["possible"]) =>
  bounds &&
  [
    bounds.min !== undefined && `at least ${formatStated(bounds.min)}`,
    bounds.max !== undefined && `at most ${formatStated(bounds.max)}`,
  ]
    .filter(Boolean)
    .join(" and ");

function ruleChanges(a: Inputs, b: Inputs): Sentences {
  const rule = ({ model, context: { measure } }: Inputs): Fact[] => [
    { label: "Contrast", value: contrastScale(measure).name },
    {
      label: "Success rule",
      value:
        model.success &&
        successRuleInWords(model.success, measure).replace(/^The trial succeeds if |\.$/g, ""),
    },
    { label: "Credible level", value: formatStatedPercent(model.level) },
    { label: "Thresholds", value: listed(model.thresholds) },
  ];
  const isEachSampled = [a, b].every(({ model }) => model.regression);
  // These change what is reported beside a result, and are worth a word only when they differ.
  const reporting = ({ model, context: { measure } }: Inputs): Fact[] => [
    {
      label: "Landmarks",
      value: model.landmarks?.length ? timesInWords(model.landmarks, measure) : undefined,
    },
    { label: "Draws", value: stated(model.draws) },
    { label: "Effective draws", value: isEachSampled ? stated(model.regression?.effectiveDraws) : undefined },
    { label: "Reference standard deviation", value: stated(model.referenceSd) },
    { label: "Possible values", value: boundsInWords(model.possible) },
    { label: "Plausible values", value: boundsInWords(model.plausible) },
    { label: "Planned size", value: model.planned && sizeInWords(model.planned, measure) },
  ];
  const { changed, fixed } = compare(rule(a), rule(b), "none");
  return { changed: [...changed, ...compare(reporting(a), reporting(b), "none").changed], fixed };
}

const DESCRIBERS: [ChangeKind, (a: Inputs, b: Inputs) => Sentences][] = [
  ["current", currentChanges],
  ["sources", sourceChanges],
  ["harmonization", harmonizationChanges],
  ["prior", priorChanges],
  ["rule", ruleChanges],
];

/** What changed from `a` to `b` and what stayed fixed, for each kind of input. */
export const describeChanges = (a: Inputs, b: Inputs): ChangeGroup[] =>
  DESCRIBERS.map(([kind, describe]) => ({ kind, label: CHANGE_LABELS[kind], ...describe(a, b) }));
