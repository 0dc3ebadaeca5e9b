import { hasCovariates, methodOf, typedDistribution, WEAK_PRIOR_LABELS } from "@priorwork/domain/plan";
import { parameterScale, priorInWords } from "@priorwork/domain/wording";
import { ENDPOINT_OPTIONS, hasInitialPrior } from "@priorwork/stats/schema";
import { RegressionPriorsSection } from "../../covariates/regression-priors-section";
import { useDraft } from "../editor-context";
import { DraftSegments } from "./controls";
import { DistributionForm } from "./distribution-form";
import { EffectPriorForm } from "./effect-prior-form";
import { MethodForm } from "./methods/method-form";
import { RationaleInput } from "./rationale-input";
import { Section } from "./section";

const VARIANCES = [
  { value: "estimated", label: "Estimated (Student t)" },
  { value: "known", label: "Known (normal)" },
];

export function PriorsSection() {
  const { fields, context, hides } = useDraft();
  if (hasCovariates(fields)) return <RegressionPriorsSection />;
  const { endpoint } = context.measure;
  const shared = { unit: parameterScale(context.measure).unit, mayBeFlat: true };
  const hasInitial = hasInitialPrior(methodOf(fields));
  const initial = typedDistribution(fields, "initial", ENDPOINT_OPTIONS[endpoint].family);
  return (
    <Section
      title="Starting priors"
      topic="startingPriors"
      gist={hasInitial && initial ? `From ${priorInWords(initial)}` : undefined}
      owns={/^(initial|meanPrior|treatmentPrior|effectPrior|noBorrowingPrior|variance)/}
      restorable
    >
      {hasInitial && <DistributionForm legend={WEAK_PRIOR_LABELS.initial} prefix="initial" {...shared} />}
      <MethodForm part="startingPriors" />
      {endpoint === "timeToEvent" && <EffectPriorForm />}
      {endpoint !== "effect" && endpoint !== "timeToEvent" && (
        <DistributionForm legend={WEAK_PRIOR_LABELS.treatmentPrior} prefix="treatmentPrior" {...shared} />
      )}
      {!hides?.("noBorrowingPrior.flat") && (
        <DistributionForm legend={WEAK_PRIOR_LABELS.noBorrowingPrior} prefix="noBorrowingPrior" {...shared} />
      )}
      <RationaleInput name="elicitation" />
      {endpoint === "continuous" && (
        <DraftSegments field="variance" label="Variance of the current arms" options={VARIANCES} />
      )}
    </Section>
  );
}
