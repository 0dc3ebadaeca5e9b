import { sourceNames } from "@priorwork/domain/plan";
import { coefficientsGrid, effectsGrid, isRegression, rowsGrid } from "@priorwork/domain/wording";
import { section } from "../../model";
import { convergenceTable, weightingBlocks } from "../shared/covariates";
import { displayOf, gridTable } from "../shared/words";
import type { Analysed } from "../snapshot";
import { captioned } from "./headline";

/** What a regression has to show beyond its target effect. */
export function covariateSections(analysed: Analysed) {
  const { version, run } = analysed;
  const { result } = run;
  if (!isRegression(result)) return [];
  const display = displayOf(version);
  const caption = (title: string) => captioned(analysed, title);
  const { rows, weighting } = result.regression;
  return [
    section(
      "Adjustment for covariates",
      gridTable(effectsGrid(result, display), caption),
      gridTable(coefficientsGrid(result, display), caption),
      gridTable(rowsGrid(rows, sourceNames(version.plan, version.context)), caption),
    ),
    weighting && section("Propensity weights", weightingBlocks(weighting, caption)),
    section("Convergence", convergenceTable(result, display, caption)),
  ];
}
