import { countOf, PROBLEM_WORDING } from "@priorwork/data/steps";
import type { Model } from "@priorwork/stats/schema";
import { usedBy } from "../../cohorts";
import type { UsableSource } from "../../plan";
import { armInWords } from "../../wording";
import { choiceInWords } from "../choices";
import type { Inputs } from "../types";
import { compare, type Fact, MOST_LISTED, type Sentences, sourcesOf } from "./facts";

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
export function harmonizationChanges(a: Inputs, b: Inputs): Sentences {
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
