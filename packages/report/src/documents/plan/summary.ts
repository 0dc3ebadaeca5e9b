import { formatChance, headlineChances, viewOf } from "@priorwork/domain/design";
import { gapsOf } from "@priorwork/domain/review";
import { sizesInWords } from "@priorwork/domain/wording";
import { bullets, paragraph, reference, section, text } from "../../model";
import { methodsParagraph } from "../shared/methods-paragraph";
import type { PlanSnapshot } from "../snapshot";

function designInBrief({ version: { plan, context }, design: result }: PlanSnapshot) {
  const { design } = plan;
  if (!design || !result || "reason" in result) return undefined;
  const view = viewOf({ plan, design, context }, result, true);
  const chances = headlineChances(view).map((chance) => {
    const without =
      chance.without === undefined ? "" : ` (${formatChance(chance.without, chance)} without borrowing)`;
    return `${chance.name} is ${formatChance(chance.own, chance)}${without}.`;
  });
  return paragraph(
    `The trial is designed for ${sizesInWords(design.sizes, view.display)}. ${chances.join(" ")}`,
    text` ${reference("design")} gives the assumptions behind these figures.`,
  );
}

export function summarySection(snapshot: PlanSnapshot) {
  const { trial, version, prior } = snapshot;
  const gaps = gapsOf(version).map(({ message }) => message);
  return section(
    "Summary",
    trial.description !== "" && paragraph(trial.description),
    paragraph(methodsParagraph(version, prior)),
    designInBrief(snapshot),
    gaps.length > 0 && [paragraph("This version of the plan has the following gaps:"), bullets(gaps)],
  );
}
