import { settingInWords } from "../../wording/priors";
import type { AccountFor } from "../account";
import { HISTORY, math, prose, type Work } from "../prose";

export const IBRAHIM: Work = {
  id: "ibrahim",
  authors: "Ibrahim JG, Chen MH",
  title: "Power prior distributions for regression models",
  journal: "Statistical Science",
  place: "2000;15(1):46–60",
  doi: "10.1214/ss/1009212673",
};

export const power: AccountFor<"power"> = {
  name: prose`a power prior with a fixed discount ${IBRAHIM}`,
  model: () => [
    prose`A power prior ${IBRAHIM} raises each historical likelihood to a fixed discount ${math`a_h`}, from 0, which
      ignores the study, to 1, which counts it in full:`,
    math`\pi_1(\theta) \propto \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)^{a_h}`,
    prose`Here ${HISTORY}. The discount does not adapt to the current data.`,
  ],
  settings: ({ discount }) => [
    [
      "Discount",
      `Fixed at ${[discount].flat().map(settingInWords).join(", ")}`,
      "none",
      Array.isArray(discount) ? "One for each source, in their order." : "The same for every source.",
    ],
  ],
  inRegression: (_, { who, regression: { weighting } }) => [
    prose`The history shares all the regression's parameters, ${math`\theta`}. A power prior ${IBRAHIM} raises the
      likelihood ${math`L_{hi}`} of each ${who} ${math`i`} of historical study ${math`h`} to a fixed discount
      ${math`a_h`}${weighting && prose`, times a propensity weight ${math`w_{hi}`}`}:`,
    weighting
      ? math`\pi(\theta) \propto \pi_0(\theta) \prod_{h, i} L_{hi}(\theta)^{a_h w_{hi}}`
      : math`\pi(\theta) \propto \pi_0(\theta) \prod_{h, i} L_{hi}(\theta)^{a_h}`,
    prose`Here ${math`\pi_0`} is the product of the coefficients' own priors. The discount does not adapt to the
      current data.`,
  ],
};
