import { distanceScale, parameterScale, selfAdaptingInWords } from "@priorwork/domain/wording";
import { ENDPOINT_OPTIONS } from "@priorwork/stats/schema";
import { useDisplay, useDraft } from "../editor-context";
import { decadesAround, DraftInput, DraftSegments, DraftSlider } from "./controls";
import { DistributionForm } from "./distribution-form";
import { Implied } from "./implied";
import { RationaleInput } from "./rationale-input";

const RULES = [
  { value: "fixed", label: "Fixed weight" },
  { value: "selfAdapting", label: "Self-adapting" },
];

const DELTA = "selfAdapting.delta";
const PROPORTIONS = { min: 0.01, max: 0.5, step: 0.01, toPosition: Number, toText: String };

function SelfAdaptingForm() {
  const { defaults, context } = useDraft();
  const { unit } = distanceScale(useDisplay());
  return (
    <>
      <DraftSlider
        field={DELTA}
        topic="selfAdapting"
        label={`Difference that matters${unit === "proportion" ? ", as a proportion" : unit && `, in ${unit}`}`}
        scale={
          context.measure.endpoint === "binary"
            ? PROPORTIONS
            : decadesAround(Number(defaults[DELTA]) || 1, 1.5)
        }
        hint="The smallest gap between this trial and the history at which you would rather not borrow."
      />
      <DraftInput
        field="selfAdapting.priorOdds"
        label="Prior odds that the history applies"
        hint="1 favours neither side."
      />
      <Implied say={selfAdaptingInWords} />
      <RationaleInput name="selfAdapting" />
    </>
  );
}

export function RobustForm() {
  const { fields, context } = useDraft();
  const { measure } = context;
  const worth = ENDPOINT_OPTIONS[measure.endpoint].family === "gamma" ? "one event's" : "one observation's";
  const each = measure.endpoint === "timeToEvent" ? " in each interval" : "";
  return (
    <>
      <DraftSegments field="weightRule" label="Kind of weight" hideLabel options={RULES} />
      {fields.weightRule === "selfAdapting" ? (
        <SelfAdaptingForm />
      ) : (
        <DraftSlider
          field="informativeWeight"
          label="Informative weight"
          hint="The prior weight of the informative part. RBesT's weight is the vague part's: one minus this."
        />
      )}
      <RationaleInput name="informativeWeight" />
      <DistributionForm
        legend="Vague part"
        prefix="vague"
        unit={parameterScale(measure).unit}
        hint={`It defaults to ${worth} worth of information${each}; a wider one can increase borrowing.${
          measure.endpoint === "effect"
            ? " Give one observation's SD under Prior checks, or 100 observations are assumed."
            : ""
        }`}
      />
    </>
  );
}
