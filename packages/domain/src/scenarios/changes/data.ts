import { currentArms } from "../../plan";
import { armInWords, capitalize } from "../../wording";
import type { Inputs } from "../types";
import { compare, MOST_LISTED, type Sentences, sourcesOf } from "./facts";

export function currentChanges(a: Inputs, b: Inputs): Sentences {
  const facts = ({ current, context: { measure } }: Inputs) =>
    currentArms(measure.endpoint).map((name) => ({
      label: name === "effect" ? "Effect" : `${capitalize(name)} arm`,
      value: current?.[name] && armInWords(current[name], measure),
    }));
  return compare(facts(a), facts(b), "no data");
}

const sharedIds = (a: Inputs, b: Inputs) => a.sourceIds.filter((id) => b.sourceIds.includes(id));

export function sourceChanges(a: Inputs, b: Inputs): Sentences {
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
