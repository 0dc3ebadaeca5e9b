// A scenario is the draft's fields at `scenario.<id>.`: its position, name and rationale, and any of the primary's
// fields that it overrides. It exists while it has a position.
import { BORROWING_FIELDS } from "../methods/profiles";
import type { DraftFields, DraftPatch } from "../plan";

export const PRIMARY_ID = "primary";
export const NO_BORROWING_ID = "no-borrowing";
/** Besides the primary analysis. */
export const MOST_SCENARIOS = 100;

const SCENARIO_FIELD = /^scenario\.([\w-]{1,64})\.(.+)$/;
const OF_MODEL =
  /^(variance|rationale\.similarity)$|^(source|choice|initial|treatmentPrior|effectPrior|cuts)\./;
const OF_COVARIATES =
  /^(regression|weighting)$|^(covariate|weightOn|reference)\.|^regression\.(trim|whenMissing|interceptSd|coefficientSd)/;

/** The rule and the way of reporting are the primary's, so that every scenario answers one question. */
export const isOverridable = (field: string): boolean =>
  [BORROWING_FIELDS, OF_MODEL, OF_COVARIATES].some((fields) => fields.test(field));

export const scenarioField = (id: string, field: string): string => `scenario.${id}.${field}`;

/** A patch of a scenario's form, as a patch of the draft. */
export const editScenario = (id: string, patch: DraftPatch): DraftPatch =>
  Object.fromEntries(Object.entries(patch).map(([field, text]) => [scenarioField(id, field), text]));

export type TypedScenario = {
  id: string;
  position: number;
  name?: string;
  rationale?: string;
  overrides: DraftFields;
};

/** The primary's fields, and the scenarios in their order. */
export function splitDraft(fields: DraftFields): { primary: DraftFields; scenarios: TypedScenario[] } {
  const primary: DraftFields = {};
  const groups = new Map<string, DraftFields>();
  for (const [field, text] of Object.entries(fields)) {
    const [, id, name] = SCENARIO_FIELD.exec(field) ?? [];
    if (id && name) groups.set(id, Object.assign(groups.get(id) ?? {}, { [name]: text }));
    else if (!field.startsWith("choice.")) primary[field] = text;
  }
  const scenarios = [...groups].flatMap(([id, { position, name, rationale, ...rest }]) => {
    if (position === undefined || id === PRIMARY_ID || id === NO_BORROWING_ID || id in Object.prototype)
      return [];
    const overrides = Object.fromEntries(Object.entries(rest).filter(([field]) => isOverridable(field)));
    return { id, position: Number(position) || 0, name, rationale, overrides };
  });
  return { primary, scenarios: scenarios.sort((a, b) => a.position - b.position || (a.id < b.id ? -1 : 1)) };
}

export function removeScenario(fields: DraftFields, id: string): DraftPatch {
  const own = Object.keys(fields).filter((field) => field.startsWith(scenarioField(id, "")));
  return Object.fromEntries(own.map((field) => [field, null]));
}

/** Puts a scenario last, clear of anything that a colleague typed into one that had its id and was removed. */
export function addScenario(fields: DraftFields, id: string, name?: string): DraftPatch {
  const position = String((splitDraft(fields).scenarios.at(-1)?.position ?? 0) + 1);
  return { ...removeScenario(fields, id), ...editScenario(id, { position, ...(name && { name }) }) };
}
