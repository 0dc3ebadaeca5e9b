import { paragraph, section, text } from "../../model";
import { cite } from "../shared/citations";
import { scenarioDefinitions } from "../shared/scenarios";
import { borrows, isSingleArm } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

export function scenariosSection({ version }: PlanSnapshot) {
  const { scenarios, model } = version.plan;
  const checks = isSingleArm(version)
    ? "A single-arm trial has no result without borrowing, and no control data to set against the history. The report gives instead the bias in the history that would change the conclusion."
    : model.regression
      ? "Agreement with the history is checked by a likelihood-ratio test that the current and historical baselines are equal, given the covariates. The check is reported, and never changes the model."
      : text`Agreement with the history is checked by the prior predictive probability of an outcome as extreme as the
        one observed ${cite("box")}. The check is reported, and never changes the model.`;
  return section(
    "Sensitivity analyses",
    paragraph(
      scenarios.length > 0
        ? "Each scenario is run on the same data and judged by the same rule as the primary analysis. Every one is reported, whatever its result."
        : "No scenario is planned.",
    ),
    scenarioDefinitions(version, "The scenarios"),
    borrows(version) &&
      paragraph(
        checks,
        model.success &&
          " The report also gives the values of the prior's settings at which the decision would change.",
      ),
  );
}
