import {
  type ComponentSpec,
  type EndpointKind,
  LIMITS,
  parseAnalysis,
  type PriorSpec,
} from "@priorwork/stats/schema";
import { FieldReader, rowCount, rowIndexes, Typed } from "./field-reader";
import { optionalField, toField } from "./parse-number";
import type { DraftFields } from "./types";

// A distribution at `prefix` has `prefix.parts` components, each at `prefix.0`, `prefix.1` and so on.
// A normal may be `prefix.flat`; a gamma names its `prefix.convention`.

export type Family = ComponentSpec["family"];
export type Component = ComponentSpec & { weight: number };

export const partCount = (fields: DraftFields, prefix: string): number =>
  rowCount(fields[`${prefix}.parts`], 1, LIMITS.components);

export function parameterNames(fields: DraftFields, prefix: string, family: Family): [string, string] {
  if (family === "gamma") return ["shape", fields[`${prefix}.convention`] === "scale" ? "scale" : "rate"];
  return family === "beta" ? ["a", "b"] : ["mean", "sd"];
}

export function componentsOf(prior: PriorSpec): Component[] {
  if (prior.family === "flat") return [];
  return prior.family === "mixture" ? prior.components : [{ ...prior, weight: 1 }];
}

export const gammaRate = ({ rate, scale = 1 }: { rate?: number; scale?: number }): number =>
  rate ?? 1 / scale;

/** Defaults for a distribution that starts as `parts`. Rows that were added repeat the last of them. */
export function distributionDefaults(
  typed: DraftFields,
  prefix: string,
  parts: Record<string, number | undefined>[],
): DraftFields {
  const defaults: DraftFields = {
    [`${prefix}.parts`]: String(parts.length),
    [`${prefix}.flat`]: "no",
    [`${prefix}.convention`]: "rate",
  };
  const count = partCount({ ...defaults, ...typed }, prefix);
  for (const index of rowIndexes(count)) {
    const part = parts[index] ?? parts.at(-1);
    const scale = part?.rate === undefined ? undefined : 1 / Number(toField(part.rate, 3));
    defaults[`${prefix}.${index}.weight`] = toField(1 / count, 4);
    defaults[`${prefix}.${index}.scale`] = optionalField(scale);
    for (const [name, value] of Object.entries(part ?? {})) {
      defaults[`${prefix}.${index}.${name}`] = optionalField(value, name === "mean" ? undefined : 3);
    }
  }
  return defaults;
}

export function readDistribution(reader: FieldReader, prefix: string, family: Family): Typed {
  if (family === "normal" && reader.isOn(`${prefix}.flat`)) return new Typed(prefix, { family: "flat" });
  if (family === "gamma") reader.choice(`${prefix}.convention`, ["rate", "scale"]);
  const names = parameterNames(reader.fields, prefix, family);
  const count = partCount(reader.fields, prefix);
  if (count === 1) return new Typed(prefix, { family, ...reader.group(`${prefix}.0`, names) });
  const components = rowIndexes(count).map((index) => ({
    family,
    ...reader.group(`${prefix}.${index}`, ["weight", ...names]),
  }));
  return new Typed(prefix, { family: "mixture", components });
}

const ENDPOINT_OF: Record<Family, EndpointKind> = { beta: "binary", gamma: "count", normal: "effect" };

/** The distribution at `prefix` if it is valid by itself, whatever the state of the rest of the draft. */
export function typedDistribution(
  fields: DraftFields,
  prefix: string,
  family: Family,
): PriorSpec | undefined {
  const reader = new FieldReader(fields);
  const borrowing = { method: "given", prior: readDistribution(reader, prefix, family) };
  const analysis = reader.validate({ endpoint: ENDPOINT_OF[family], borrowing }, parseAnalysis);
  return analysis?.borrowing.method === "given" ? analysis.borrowing.prior : undefined;
}

/** The distribution at `prefix` with its mean kept, and `times` the information in each component. */
export function withInformation(prefix: string, prior: PriorSpec, times: number): DraftFields {
  const fields = componentsOf(prior).flatMap((part, index) => {
    const parameters =
      part.family === "beta"
        ? { a: toField(part.a * times), b: toField(part.b * times) }
        : part.family === "normal"
          ? { sd: toField(part.sd / Math.sqrt(times), 4) }
          : { shape: toField(part.shape * times), ...gammaSecond(gammaRate(part) * times) };
    return Object.entries(parameters).map(([name, text]) => [`${prefix}.${index}.${name}`, text]);
  });
  return Object.fromEntries(fields);
}

/** Both conventions, of which the reader takes the one in force. */
export const gammaSecond = (rate: number) => ({ rate: toField(rate), scale: toField(1 / rate) });
