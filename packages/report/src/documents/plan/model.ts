import {
  borrowedScale,
  contrastScale,
  type Display,
  isAdjusted,
  parameterScale,
} from "@priorwork/domain/wording";
import { isSurvival, type Model } from "@priorwork/stats/schema";
import { type Block, formula, math, paragraph, section, tex, text } from "../../model";
import { methodText } from "../shared/methods";
import { acrossIntervals, hazardContrast, hazardLikelihood, timesSection } from "../shared/survival";
import { borrows, displayOf, isSingleArm } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";
import { regressionSection } from "./regression";

const ARMS = text`In each arm ${math`j`}, control (${math`C`}) or treatment (${math`T`}),`;

function likelihood(display: Display, { variance }: Model): Block[] {
  const { name } = parameterScale(display);
  switch (display.endpoint) {
    case "binary":
      return [
        paragraph(
          text`${ARMS} ${math`y_j`} of ${math`n_j`} participants have the event, and ${math`p_j`} is the true ${name}:`,
        ),
        formula(
          tex`y_j \sim \operatorname{Binomial}(n_j, p_j), \qquad \theta = \log \frac{p_C}{1 - p_C}`,
          "likelihood",
        ),
      ];
    case "count":
      return [
        paragraph(text`${ARMS} there are ${math`y_j`} events in an exposure ${math`E_j`}, at a constant rate
          ${math`\lambda_j`}. The model allows for no overdispersion:`),
        formula(
          tex`y_j \sim \operatorname{Poisson}(\lambda_j E_j), \qquad \theta = \log \lambda_C`,
          "likelihood",
        ),
      ];
    case "continuous": {
      const ratio = tex`\frac{\bar{y}_j - m_j}{s_j / \sqrt{n_j}}`;
      const isKnown = variance === "known";
      return [
        paragraph(text`${ARMS} ${math`n_j`} participants have a sample mean ${math`\bar{y}_j`} and a standard
          deviation ${math`s_j`}, around a true mean ${math`m_j`}. The historical studies' variances are taken as
          known, ${isKnown ? "as are the current arms'" : "and the current arms' are estimated"}:`),
        formula(
          ratio +
            (isKnown ? tex` \sim \operatorname{N}(0, 1)` : tex` \sim t_{n_j - 1}`) +
            tex`, \qquad \theta = m_C`,
          "likelihood",
        ),
      ];
    }
    case "timeToEvent":
      return hazardLikelihood();
    case "effect":
      return [
        paragraph(text`The trial gives an estimate ${math`\hat{\theta}`} of the treatment effect ${math`\theta`}, with
          a standard error ${math`s`} that is taken as known:`),
        formula(tex`\hat{\theta} \sim \operatorname{N}(\theta, s^2)`, "likelihood"),
      ];
  }
}

const PARAMETERS = { binary: "p", count: tex`\lambda`, continuous: "m" };

function contrast(display: Display): Block[] {
  const { endpoint } = display;
  if (endpoint === "effect") return [];
  if (endpoint === "timeToEvent") return hazardContrast();
  const [treatment, control] = ["T", "C"].map((arm) => `${PARAMETERS[endpoint]}_${arm}`);
  const formulas = {
    difference: `${treatment} - ${control}`,
    ratio: `${treatment} / ${control}`,
    oddsRatio: tex`\frac{p_T (1 - p_C)}{p_C (1 - p_T)}`,
  };
  return [
    paragraph(text`The history informs only ${math`\theta`}, and so the ${borrowedScale(display).name}. The treatment
      arm has an independent prior, and borrows nothing. The ${contrastScale(display).name} is:`),
    formula(tex`\Delta = ` + formulas[display.contrast], "contrast"),
  ];
}

export function modelSection({ version, prior }: PlanSnapshot) {
  const { model } = version.plan;
  if (isAdjusted(model)) return regressionSection(version, model);
  const display = displayOf(version);
  return section(
    "Statistical model",
    section(
      "Likelihood",
      likelihood(display, model),
      contrast(display),
      isSingleArm(version) &&
        paragraph(
          "This trial enrols no controls. ",
          display.endpoint === "timeToEvent"
            ? "The treatment arm can inform how the control hazard changes over time, but its level rests on the prior,"
            : text`The prior for ${math`\theta`} is therefore never updated,`,
          " and no current data can reveal a bias in the history.",
        ),
    ),
    timesSection(version),
    section(
      "Borrowing",
      methodText(prior, display).model,
      isSurvival(prior) && borrows(version) && acrossIntervals(prior),
    ),
  );
}
