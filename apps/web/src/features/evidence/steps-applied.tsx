import { sharpRateChange, type Step } from "@priorwork/domain/harmonization";
import type { Measure } from "@priorwork/domain/plan";
import { armInWords } from "@priorwork/domain/wording";
import { Notice } from "@/ui/status";

const STEP_NAMES: Record<Step["step"], string> = {
  publishedBreakdown: "Published breakdown",
  reverseCoding: "Coding reversed",
};

export function StepsApplied({ steps, measure }: { steps: Step[]; measure: Pick<Measure, "unit"> }) {
  return steps.map((step) => {
    const warning = sharpRateChange(step);
    const figures = [step.before, step.after].flatMap((arm) => (arm ? armInWords(arm, measure) : []));
    return (
      <Notice
        key={step.step}
        tone={warning ? "warning" : "neutral"}
        title={`${STEP_NAMES[step.step]}: ${figures.join(" → ")}`}
      >
        {warning}
      </Notice>
    );
  });
}
