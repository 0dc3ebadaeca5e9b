import { z } from "zod";
import { priorSchemas } from "../schema/distributions";
import { LIMITS, listOf, oneOf, positive } from "../schema/fields";
import { parseOrRefuse, Refusal } from "../schema/refusal";
import type { ComponentSpec, ProperSpec } from "../schema/types";

// RBesT writes a matrix with a column for each component, and the R attributes that say what it is.

const KINDS = {
  beta: { class: "betaMix", likelihood: "binomial", rows: ["w", "a", "b"], fields: ["weight", "a", "b"] },
  gamma: {
    class: "gammaMix",
    likelihood: "poisson",
    rows: ["w", "a", "b"],
    fields: ["weight", "shape", "rate"],
  },
  normal: { class: "normMix", likelihood: "normal", rows: ["w", "m", "s"], fields: ["weight", "mean", "sd"] },
};
const FAMILIES = ["beta", "gamma", "normal"] as const;

/** R writes a single value as a list of one, unless it is told not to. */
const vector = <Item extends z.ZodType>(item: Item, most: number) =>
  z.preprocess(
    (value) => (value === undefined || Array.isArray(value) ? value : [value]),
    listOf(item, most),
  );
const text = z.string({ error: "text" });

const file = z.object(
  {
    meta: z.object(
      {
        class: vector(text, LIMITS.components),
        link: vector(text, 1).optional(),
        likelihood: vector(text, 1).optional(),
        dimnames: z.tuple([vector(text, LIMITS.components)], z.unknown(), { error: "a list" }).optional(),
        sigma: vector(positive, 1).optional(),
      },
      { error: "the attributes that RBesT's write_mix_json writes" },
    ),
    comp: listOf(vector(z.number({ error: "a number" }), LIMITS.components), LIMITS.components),
  },
  { error: "a mixture written by RBesT's write_mix_json" },
);

export type RbestMixture = z.input<typeof file>;
export type ImportedMixture = { family: ComponentSpec["family"]; prior: ProperSpec; referenceSd?: number };

const refuse = (path: string, wanted: string, got: unknown) =>
  new Refusal([{ path, message: `Must be ${wanted}; got ${JSON.stringify(got)}.` }]);

/** Reads the parsed JSON of RBesT's `write_mix_json`. Throws a `Refusal` whose paths are in that file. */
export function fromRbest(json: unknown): ImportedMixture {
  const { meta, comp } = parseOrRefuse(file, json);
  const family = FAMILIES.find((name) => meta.class.includes(KINDS[name].class));
  if (!family) throw refuse("meta.class", oneOf(FAMILIES.map((name) => KINDS[name].class)), meta.class);
  const { likelihood, rows, fields } = KINDS[family];
  for (const [name, wanted] of [
    ["link", "identity"],
    ["likelihood", likelihood],
  ] as const) {
    const [stated = wanted] = meta[name] ?? [];
    if (stated !== wanted) throw refuse(`meta.${name}`, `"${wanted}"`, stated);
  }
  const [named = rows] = meta.dimnames ?? [];
  if (named.join() !== rows.join()) throw refuse("meta.dimnames.0", JSON.stringify(rows), named);
  const [weights = []] = comp;
  if (comp.length !== rows.length || comp.some((row) => row.length !== weights.length)) {
    const lengths = comp.map((row) => row.length);
    throw refuse(
      "comp",
      `three rows of one length (${rows.join(", ")})`,
      `rows of length ${lengths.join(", ")}`,
    );
  }
  const components = weights.map((_, column) => ({
    family,
    ...Object.fromEntries(fields.map((field, row) => [field, comp[row]![column]])),
  }));
  try {
    const prior = parseOrRefuse(priorSchemas(family).proper, { family: "mixture", components });
    return { family, prior, ...(family === "normal" && meta.sigma && { referenceSd: meta.sigma[0] }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.problems.map(({ path, message }) => {
        const [, column, field] = path.split(".");
        return { path: field ? `comp.${fields.indexOf(field)}.${column}` : "comp.0", message };
      }),
    );
  }
}

function parametersOf(part: ComponentSpec): [number, number] {
  if (part.family === "gamma") return [part.shape, part.rate ?? 1 / part.scale!];
  return part.family === "beta" ? [part.a, part.b] : [part.mean, part.sd];
}

/** A prior as RBesT's `read_mix_json` reads it, once it is written as JSON. */
export function toRbest(prior: ProperSpec, referenceSd?: number): RbestMixture {
  const parts = prior.family === "mixture" ? prior.components : [{ ...prior, weight: 1 }];
  const { family } = parts[0]!;
  const kind = KINDS[family];
  const meta = {
    dim: [kind.rows.length, parts.length],
    dimnames: [kind.rows, parts.map((_, index) => `comp${index + 1}`)] satisfies [string[], string[]],
    link: ["identity"],
    ...(family === "normal" && referenceSd !== undefined && { sigma: [referenceSd] }),
    class: [kind.class, "mix"],
    likelihood: [kind.likelihood],
  };
  const parameters = parts.map(parametersOf);
  return {
    meta,
    comp: [
      parts.map(({ weight }) => weight),
      parameters.map(([first]) => first),
      parameters.map(([, second]) => second),
    ],
  };
}
