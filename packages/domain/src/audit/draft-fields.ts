import type { DraftFields } from "../plan";
import type { Change } from "./changes";

/**
 * A draft's field by the names that people know: `scenario.<id>.discount.<id>` is the discount of a named source
 * in a named scenario, and `criteria.0.probability` is "criteria, 1, probability".
 */
export function nameDraftField(
  field: string,
  fields: DraftFields,
  sources: readonly { id: string; name: string }[],
): Pick<Change, "field" | "of"> {
  const [, scenarioId, own = field] = /^scenario\.([^.]+)\.(.+)$/.exec(field) ?? [];
  const parts = own.split(".");
  const source = sources.find(({ id }) => parts.includes(id));
  const scenario = scenarioId && fields[`scenario.${scenarioId}.name`];
  const owners = [source?.name, scenarioId && (scenario ? `scenario “${scenario}”` : "a scenario")];
  const words = parts
    .filter((part) => part !== source?.id)
    .map((part) => (/^\d+$/.test(part) ? Number(part) + 1 : part));
  return { field: words.join(", "), of: owners.filter(Boolean).join(", in ") || undefined };
}
