// Pieces of the BUGS language, which JAGS reads.
import type { PrecisionSpec, ProperSpec } from "@priorwork/stats/schema";
import { columnsOf, indent, number, vector } from "./syntax";

export const DENSITIES = {
  beta: (a: string, b: string) => `dbeta(${a}, ${b})`,
  gamma: (shape: string, rate: string) => `dgamma(${shape}, ${rate})`,
  normal: (mean: string, sd: string) => `dnorm(${mean}, 1 / ${sd}^2)`,
};

/** Every part of a mixture is drawn and one is picked, so that a chain can move between parts that do not overlap. */
export function drawnFrom(name: string, spec: ProperSpec): string[] {
  const { family, weights, first, second } = columnsOf(spec);
  const parts = first.map((own, part) => DENSITIES[family](number(own), number(second[part]!)));
  if (parts.length === 1) return [`${name} ~ ${parts.join()}`];
  return [
    ...parts.map((density, part) => `${name}_parts[${part + 1}] ~ ${density}`),
    `${name}_choice ~ dcat(${vector(weights)})`,
    `${name} <- ${name}_parts[${name}_choice]`,
  ];
}

export const precisionLines = (precision: PrecisionSpec): string[] =>
  typeof precision === "number" ? [`precision <- ${number(precision)}`] : drawnFrom("precision", precision);

export const loop = (index: string, last: string | number, lines: string[]): string[] => [
  `for (${index} in 1:${last}) {`,
  ...indent(lines),
  "}",
];

/** The model, and `sample_from`, which gives a matrix of draws from four chains. */
export const modelLines = (model: string[], iterations: number): string[][] => [
  ['model <- "model {', ...indent(model), '}"'],
  [
    `iterations <- ${iterations}`,
    "sample_from <- function(data, names) {",
    '  seeds <- lapply(1:4, function(chain) list(.RNG.name = "base::Mersenne-Twister", .RNG.seed = chain))',
    "  chains <- jags.model(textConnection(model), as.list(data), seeds, n.chains = 4, n.adapt = iterations / 10, quiet = TRUE)",
    '  update(chains, iterations / 10, progress.bar = "none")',
    '  as.matrix(coda.samples(chains, names, n.iter = iterations, progress.bar = "none"))',
    "}",
  ],
];
