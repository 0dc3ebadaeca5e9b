import {
  designFacts,
  type DesignView,
  formatChance,
  formatError,
  headlineChances,
  remarksOn,
  savingInWords,
  seriesNames,
  SINGLE_LOOK,
  statedChances,
  viewOf,
} from "@priorwork/domain/design";
import { driftInWords, driftScale } from "@priorwork/domain/wording";
import { estimationCharts, operatingCharts } from "../../charts/design-charts";
import { bullets, definitions, paragraph, section, table } from "../../model";
import { columns, curvesFigure, displayOf, figures, stated } from "../shared/words";
import type { PlanSnapshot } from "../snapshot";

const TITLE = { id: "design", title: "Operating characteristics" };

function chancesTable(view: DesignView) {
  const chances = [...headlineChances(view), ...statedChances(view).slice(1)];
  const isCompared = chances.some(({ without }) => without !== undefined);
  const { own, without } = seriesNames(view);
  const { simulation } = view.result;
  const way = simulation
    ? `The probabilities are shares of ${simulation.trials.toLocaleString("en")} simulated trials at each truth, and ± gives the Monte Carlo standard error in percentage points.`
    : "The probabilities are computed over the possible outcomes, not simulated.";
  return table({
    caption: "Probability that the success rule is met",
    columns: [...columns("Quantity", "Truth"), ...figures(own, ...(isCompared ? [without] : []))],
    rows: chances.map((chance) => [
      chance.name,
      chance.truth,
      `${formatChance(chance.own, chance)} ${formatError(chance)}`.trim(),
      ...(isCompared ? [formatChance(chance.without, chance)] : []),
    ]),
    note: `${way} ${SINGLE_LOOK}`,
  });
}

export function operatingSection({ version, design: result }: PlanSnapshot) {
  const { plan, context } = version;
  const { design } = plan;
  if (!design)
    return section(
      TITLE,
      paragraph("This version has no design, so its type I error and power have not been evaluated."),
    );
  const facts = definitions(
    stated(designFacts(design, { ...displayOf(version), landmarks: plan.model.landmarks })),
  );
  if (!result || "reason" in result)
    return section(TITLE, facts, paragraph(`They could not be computed. ${result?.reason ?? ""}`));
  const view = viewOf({ plan, design, context }, result, true);
  const { name } = driftScale(view.display);
  return section(
    TITLE,
    view.borrows &&
      paragraph(
        `Borrowing gains power when the history applies, and can raise the type I error when the true ${name} has ` +
          "drifted from it. The design is therefore evaluated over a range of true values" +
          (result.noBorrowing ? ", beside the same trial without borrowing." : "."),
      ),
    facts,
    chancesTable(view),
    bullets([
      ...(result.drift ? driftInWords(result.drift, view.display) : []),
      ...savingInWords(view),
      ...remarksOn(view).filter((remark) => remark !== SINGLE_LOOK),
    ]),
    [...operatingCharts(view), ...estimationCharts(view)].map((chart) =>
      curvesFigure(chart, (title) => `${title} against the true ${name}`),
    ),
  );
}
