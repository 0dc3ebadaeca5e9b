import { paragraph, reference, section, text } from "../../model";
import { estimandTable } from "../shared/estimand";
import type { PlanSnapshot } from "../snapshot";

export const estimandSection = ({ version }: PlanSnapshot) =>
  section(
    "Estimand",
    paragraph(text`${reference("estimand")} defines what is estimated. Every historical source is assessed against
      this definition, and the current trial's data must follow its rules.`),
    estimandTable(version),
  );
