import { type MethodSpec, type PriorSpec, usesHistory } from "@priorwork/stats/schema";
import { DENSITIES, drawnFrom, heterogeneityDensity, modelLines, precisionLines } from "./bugs";
import {
  type OneParameter,
  type OneParameterKind,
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
  texts,
  vector,
  weightLines,
} from "./syntax";

type Spec<Name extends MethodSpec["method"]> = Extract<MethodSpec, { method: Name }>;

const PARAMETERS = { beta: ["a", "b"], gamma: ["shape", "rate"], normal: ["mean", "sd"] };

const properOf = (analysis: OneParameter, spec: PriorSpec) =>
  spec.family === "flat" ? standIns(analysis).flat : spec;

const drawn = (analysis: OneParameter, name: string, spec: PriorSpec) =>
  drawnFrom(name, properOf(analysis, spec));

const LIKELIHOODS: Record<OneParameterKind, (value: string, size: string) => string> = {
  binary: (risk, n) => `dbin(${risk}, ${n})`,
  count: (rate, exposure) => `dpois(${rate} * ${exposure})`,
  continuous: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
  effect: (mean, se) => `dnorm(${mean}, 1 / ${se}^2)`,
};

const LINKS: Partial<Record<OneParameterKind, string>> = { binary: "logit", count: "log" };
const linked = ({ endpoint }: OneParameter, name: string) =>
  LINKS[endpoint] ? `${LINKS[endpoint]}(${name})` : name;

function eachStudy({ endpoint, borrowing }: OneParameter, value: string, before: string[] = []): string[] {
  const [outcome, size] = COLUMNS[endpoint];
  // RBesT does the other endpoints' power priors.
  const discounted = borrowing.method === "power" ? `(${size}[i] / sqrt(discount[i]))` : `${size}[i]`;
  return [
    `for (i in 1:length(${outcome})) {`,
    ...indent([...before, `${outcome}[i] ~ ${LIKELIHOODS[endpoint](value, discounted)}`]),
    "}",
  ];
}

function commensurate(analysis: OneParameter, { initial, precision }: Spec<"commensurate">): string[] {
  return [
    ...drawn(analysis, "historical", initial),
    ...eachStudy(analysis, "historical"),
    ...precisionLines(precision),
    "discrepancy ~ dnorm(0, precision)",
    `${linked(analysis, "informative")} <- ${linked(analysis, "historical")} + discrepancy`,
  ];
}

function map(analysis: OneParameter, { meanPrior, heterogeneityPrior }: Spec<"map">): string[] {
  return [
    ...drawn(analysis, "population", meanPrior),
    `heterogeneity ~ ${heterogeneityDensity(heterogeneityPrior)}`,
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
function normalizedPower(
  analysis: OneParameter,
  { initial, discountPrior }: Spec<"normalizedPower">,
): string[] {
  const { family, weights, first, second } = columnsOf(properOf(analysis, initial));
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

function informativeLines(analysis: OneParameter, hasHistory: boolean): string[] {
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
export function jagsLines(analysis: OneParameter): string[][] {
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
    history,
    ...modelLines(model, 25_000),
    weightLines(analysis, [
      `centre <- mean(sample_from(c(${[...past, "weight = 1"].join(", ")}), "informative"))`,
    ]),
    [
      `draws <- sample_from(c(${data.join(", ")}), ${texts(monitored)})`,
      ...monitored.map((own) => `${own} <- draws[, "${own}"]`),
    ],
  ];
}
