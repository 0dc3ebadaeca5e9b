import {
  type Analysis,
  type EndpointKind,
  type MethodSpec,
  type PriorSpec,
  usesHistory,
} from "@priorwork/stats/schema";
import {
  borrowedArm,
  borrowedName,
  COLUMNS,
  columnsOf,
  degreesOf,
  figuresOf,
  historyLines,
  indent,
  number,
  standIns,
  vector,
  weightLines,
} from "./syntax";

type Spec<Name extends MethodSpec["method"]> = Extract<MethodSpec, { method: Name }>;

const DENSITIES = {
  beta: (a: string, b: string) => `dbeta(${a}, ${b})`,
  gamma: (shape: string, rate: string) => `dgamma(${shape}, ${rate})`,
  normal: (mean: string, sd: string) => `dnorm(${mean}, 1 / ${sd}^2)`,
};
const PARAMETERS = { beta: ["a", "b"], gamma: ["shape", "rate"], normal: ["mean", "sd"] };

const properOf = (analysis: Analysis, spec: PriorSpec) =>
  columnsOf(spec.family === "flat" ? standIns(analysis).flat : spec);

/** Every part of a mixture is drawn and one is picked, so that a chain can move between parts that do not overlap. */
function drawn(analysis: Analysis, name: string, spec: PriorSpec): string[] {
  const { family, weights, first, second } = properOf(analysis, spec);
  const parts = first.map((own, part) => DENSITIES[family](number(own), number(second[part]!)));
  if (parts.length === 1) return [`${name} ~ ${parts.join()}`];
  return [
    ...parts.map((density, part) => `${name}_parts[${part + 1}] ~ ${density}`),
    `${name}_choice ~ dcat(${vector(weights)})`,
    `${name} <- ${name}_parts[${name}_choice]`,
  ];
}

const LIKELIHOODS: Record<EndpointKind, (value: string, size: string) => string> = {
  binary: (risk, n) => `dbin(${risk}, ${n})`,
  count: (rate, exposure) => `dpois(${rate} * ${exposure})`,
  continuous: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
  effect: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
};

const LINKS: Partial<Record<EndpointKind, string>> = { binary: "logit", count: "log" };
const linked = ({ endpoint }: Analysis, name: string) =>
  LINKS[endpoint] ? `${LINKS[endpoint]}(${name})` : name;

function eachStudy({ endpoint, borrowing }: Analysis, value: string, before: string[] = []): string[] {
  const [outcome, size] = COLUMNS[endpoint];
  // RBesT does the other endpoints' power priors.
  const discounted = borrowing.method === "power" ? `(${size}[i] / sqrt(discount[i]))` : `${size}[i]`;
  return [
    `for (i in 1:length(${outcome})) {`,
    ...indent([...before, `${outcome}[i] ~ ${LIKELIHOODS[endpoint](value, discounted)}`]),
    "}",
  ];
}

function commensurate(analysis: Analysis, { initial, precision }: Spec<"commensurate">): string[] {
  return [
    ...drawn(analysis, "historical", initial),
    ...eachStudy(analysis, "historical"),
    ...(typeof precision === "number"
      ? [`precision <- ${number(precision)}`]
      : drawn(analysis, "precision", precision)),
    "discrepancy ~ dnorm(0, precision)",
    `${linked(analysis, "informative")} <- ${linked(analysis, "historical")} + discrepancy`,
  ];
}

function map(analysis: Analysis, { meanPrior, heterogeneityPrior }: Spec<"map">): string[] {
  const precision = `1 / ${number(heterogeneityPrior.scale)}^2`;
  const density =
    heterogeneityPrior.family === "halfNormal" ? `dnorm(0, ${precision})` : `dt(0, ${precision}, 1)`;
  return [
    ...drawn(analysis, "population", meanPrior),
    `heterogeneity ~ ${density} T(0, )`,
    ...eachStudy(analysis, "study[i]", ["study[i] ~ dnorm(population, 1 / heterogeneity^2)"]),
    "informative ~ dnorm(population, 1 / heterogeneity^2)",
  ];
}

/** Each conjugate family's parameters after the discounted history, and the logarithm of its normalizing constant. */
const DISCOUNTED = {
  beta: {
    first: "a[k] + discount * sum(events)",
    second: "b[k] + discount * sum(n - events)",
    logScale: (a: string, b: string) => `loggam(${a}) + loggam(${b}) - loggam(${a} + ${b})`,
  },
  gamma: {
    first: "shape[k] + discount * sum(events)",
    second: "rate[k] + discount * sum(exposure)",
    logScale: (shape: string, rate: string) => `loggam(${shape}) - ${shape} * log(${rate})`,
  },
  normal: {
    first: "new_sd[k]^2 * (mean[k] / sd[k]^2 + discount * sum(estimate / se^2))",
    second: "1 / sqrt(1 / sd[k]^2 + discount * sum(1 / se^2))",
    logScale: (mean: string, sd: string) => `log(${sd}) + (${mean} / ${sd})^2 / 2`,
  },
};

/** At each discount the power prior is conjugate, and so normalized. A mixture's weights follow the history too. */
function normalizedPower(analysis: Analysis, { initial, discountPrior }: Spec<"normalizedPower">): string[] {
  const { family, weights, first, second } = properOf(analysis, initial);
  const [one = "", other = ""] = PARAMETERS[family];
  const after = DISCOUNTED[family];
  const isMixture = weights.length > 1;
  const part = isMixture ? "part" : "1";
  const [now, before] = [
    after.logScale(`new_${one}[k]`, `new_${other}[k]`),
    after.logScale(`${one}[k]`, `${other}[k]`),
  ];
  return [
    ...drawn(analysis, "discount", discountPrior),
    `${one} <- c(${first.map(number).join(", ")})`,
    `${other} <- c(${second.map(number).join(", ")})`,
    `for (k in 1:${weights.length}) {`,
    ...indent([
      `new_${one}[k] <- ${after.first}`,
      `new_${other}[k] <- ${after.second}`,
      ...(isMixture ? [`fit[k] <- ${now} - (${before})`] : []),
    ]),
    "}",
    ...(isMixture
      ? [
          `for (k in 1:${weights.length}) { odds[k] <- exp(fit[k] - max(fit)) }`,
          `part ~ dcat(${vector(weights)} * odds)`,
        ]
      : []),
    `informative ~ ${DENSITIES[family](`new_${one}[${part}]`, `new_${other}[${part}]`)}`,
  ];
}

function informativeLines(analysis: Analysis, hasHistory: boolean): string[] {
  const { borrowing } = analysis;
  if (borrowing.method === "commensurate") return commensurate(analysis, borrowing);
  if (borrowing.method === "normalizedPower") return normalizedPower(analysis, borrowing);
  if (borrowing.method === "map") return map(analysis, borrowing);
  if (borrowing.method === "given") return drawn(analysis, "informative", borrowing.prior);
  return [
    ...drawn(analysis, "informative", borrowing.initial),
    ...(hasHistory ? eachStudy(analysis, "informative") : []),
  ];
}

/** Leaves draws of each parameter under its name. */
export function jagsLines(analysis: Analysis): string[][] {
  const { endpoint, borrowing, treatmentPrior, current } = analysis;
  const { robust } = borrowing;
  const name = borrowedName(analysis);
  const history = usesHistory(borrowing.method) ? historyLines(analysis) : [];
  const arms = [
    { name, arm: borrowedArm(analysis) },
    { name: "treatment", arm: current?.treatment },
  ].flatMap((own) =>
    own.arm ? [{ name: own.name, arm: own.arm, node: `${own.name}_${COLUMNS[endpoint][0]}` }] : [],
  );
  const likelihoods = arms.map(({ name: value, arm, node }) => {
    const [size, degrees] = [number(figuresOf(arm)[1]), degreesOf(analysis, arm)];
    return `${node} ~ ${degrees ? `dt(${value}, 1 / ${size}^2, ${degrees})` : LIKELIHOODS[endpoint](value, size)}`;
  });
  const model = [
    ...informativeLines(analysis, history.length > 0),
    "",
    ...(robust
      ? [
          ...drawn(analysis, "vague", robust.vague),
          "is_informative ~ dbern(weight)",
          `${name} <- ifelse(is_informative, informative, vague)`,
        ]
      : [`${name} <- informative`]),
    ...(current?.treatment ? drawn(analysis, "treatment", treatmentPrior!) : []),
    ...likelihoods,
  ];
  const past = history.length > 0 ? ["history"] : [];
  const data = [
    ...past,
    ...arms.map(({ arm, node }) => `${node} = ${number(figuresOf(arm)[0])}`),
    ...(robust ? ["weight = weight"] : []),
  ];
  const monitored = current?.treatment ? [name, "treatment"] : [name];
  return [
    ["suppressMessages(library(rjags))"],
    history,
    ['model <- "model {', ...indent(model), '}"'],
    [
      "sample_from <- function(data, names) {",
      '  seeds <- lapply(1:4, function(chain) list(.RNG.name = "base::Mersenne-Twister", .RNG.seed = chain))',
      "  chains <- jags.model(textConnection(model), as.list(data), seeds, n.chains = 4, n.adapt = 2000, quiet = TRUE)",
      '  update(chains, 2000, progress.bar = "none")',
      '  as.matrix(coda.samples(chains, names, n.iter = 25000, progress.bar = "none"))',
      "}",
    ],
    weightLines(analysis, [
      `centre <- mean(sample_from(c(${[...past, "weight = 1"].join(", ")}), "informative"))`,
    ]),
    [
      `draws <- sample_from(c(${data.join(", ")}), c(${monitored.map((own) => `"${own}"`).join(", ")}))`,
      ...monitored.map((own) => `${own} <- draws[, "${own}"]`),
    ],
  ];
}
