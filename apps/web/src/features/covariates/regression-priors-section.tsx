import { baselineName, linkUnit } from "@priorwork/domain/wording";
import { useDraft } from "../editor/editor-context";
import { DraftCheckbox, DraftInput, DraftSegments } from "../editor/form/controls";
import { EffectPriorForm } from "../editor/form/effect-prior-form";
import { RationaleInput } from "../editor/form/rationale-input";
import { Aside, Section } from "../editor/form/section";

const UNUSED = {
  initial: "initial prior",
  treatmentPrior: "treatment arm's prior",
  noBorrowingPrior: "prior without borrowing",
  vague: "vague part",
  meanPrior: "population mean's prior",
};

const VARIANCES = [
  { value: "estimated", label: "Estimated" },
  { value: "known", label: "Known" },
];

/** Settings from before the covariates that a regression refuses, shown so that they can be undone. */
function Leftovers() {
  const { problems } = useDraft();
  const isRefused = (name: string) => problems.some(({ field }) => field === name);
  return (
    <>
      {Object.entries(UNUSED).map(
        ([name, label]) =>
          isRefused(`${name}.elicited`) && (
            <DraftCheckbox key={name} field={`${name}.elicited`} label={`The ${label} was elicited`} />
          ),
      )}
      {isRefused("variance") && <DraftSegments field="variance" label="Variance" options={VARIANCES} />}
    </>
  );
}

export function RegressionPriorsSection() {
  const { context, hides } = useDraft();
  const { measure } = context;
  const unit = measure.endpoint === "continuous" ? "outcome SDs" : linkUnit(measure);
  return (
    <Section
      title="Starting priors"
      topic="startingPriors"
      gist="Of the regression"
      owns={
        /^(regression\.(interceptSd|coefficientSd|effectiveDraws)|initial|treatmentPrior|effectPrior|noBorrowingPrior|variance)/
      }
      restorable
    >
      <Aside>Each is normal and weak, and serves the result without borrowing too.</Aside>
      <DraftInput
        field="regression.interceptSd"
        label={`Prior SD of the ${baselineName(measure)}`}
        unit={unit}
      />
      <DraftInput
        field="regression.coefficientSd"
        label="Prior SD of a covariate's coefficient"
        unit={unit}
        hint="For one standard deviation of a number, or one category against another, so a covariate's unit does not matter."
      />
      {measure.endpoint === "timeToEvent" && <EffectPriorForm />}
      <RationaleInput name="elicitation" />
      <Leftovers />
      {!hides?.("regression.effectiveDraws") && (
        <DraftInput
          field="regression.effectiveDraws"
          label="Effective draws"
          hint="Four times as many halve the Monte Carlo error."
        />
      )}
    </Section>
  );
}
