import { gapsOf } from "@priorwork/domain/review";
import { bullets, paragraph, reference, section, text } from "../../model";
import { designInBrief } from "../shared/design";
import { methodsParagraph } from "../shared/methods-paragraph";
import type { PlanSnapshot } from "../snapshot";

export function summarySection({ trial, version, prior, design }: PlanSnapshot) {
  const gaps = gapsOf(version, design).map(({ message }) => message);
  const designed = designInBrief(version, design);
  return section(
    "Summary",
    trial.description !== "" && paragraph(trial.description),
    paragraph(methodsParagraph(version, prior)),
    designed !== undefined && paragraph(text`${designed} ${reference("design")} gives them in full.`),
    gaps.length > 0 && [paragraph("This version of the plan has the following gaps:"), bullets(gaps)],
  );
}
