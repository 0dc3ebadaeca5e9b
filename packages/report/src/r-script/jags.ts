import {
  borrowedArm,
  borrowedName,
  COLUMNS,
  degreesOf,
  figuresOf,
  historyLines,
  type OneParameter,
} from "./arms";
import { modelLines } from "./bugs";
import { drawn, LIKELIHOODS } from "./jags-parts";
import { scriptFor } from "./methods";
import { number, texts } from "./syntax";
import { weightLines } from "./weight";

/** Leaves draws of each parameter under its name. */
export function jagsLines(analysis: OneParameter): string[][] {
  const { endpoint, borrowing, treatmentPrior, current } = analysis;
  const { robust } = borrowing;
  const name = borrowedName(analysis);
  const history = historyLines(analysis);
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
    ...scriptFor(borrowing).jags(borrowing, analysis),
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
