import { covariateField, hasCovariates, methodOf, weightOnField } from "@priorwork/domain/plan";
import {
  capitalize,
  EFFECT_MEANINGS,
  effectName,
  hasOneEffect,
  regressionName,
} from "@priorwork/domain/wording";
import { problemsOf } from "@/trpc/problems";
import { Link } from "@/ui/link";
import { useDraft } from "../editor/editor-context";
import { DraftCheckbox, DraftInput, DraftSegments, DraftSelect } from "../editor/form/controls";
import { RationaleInput } from "../editor/form/rationale-input";
import { Aside, Cells, Group, Section } from "../editor/form/section";
import { type TargetPlace, targetPath } from "../shell/paths";
import { CharacteristicTicks, type Offered } from "./characteristic-ticks";
import { useCharacteristics } from "./use-characteristics";

const TRIMS = [
  { value: "range", label: "Those outside the current trial's scores" },
  { value: "scores", label: "Those outside stated scores" },
  { value: "none", label: "None" },
];
const TARGETS = [
  { value: "marginal", label: "Marginal" },
  { value: "conditional", label: "Conditional" },
];
const MISSING = [
  { value: "refuse", label: "Stop, and say which" },
  { value: "exclude", label: "Leave the participant out" },
];
const ARMS = [
  { value: "control", label: "Controls" },
  { value: "both", label: "Both arms" },
];

function WeightingForm({ offered }: { offered: Offered[] }) {
  const { fields } = useDraft();
  return (
    <>
      <Group legend="Weight on">
        <CharacteristicTicks offered={offered} fieldOf={weightOnField} />
      </Group>
      <DraftSelect
        field="regression.trim"
        label="Controls to trim"
        options={TRIMS}
        hint="A score is the chance of being in the current trial. Trimmed controls get no weight; no current participant is trimmed."
      />
      {fields["regression.trim"] === "scores" && (
        <Cells>
          <DraftInput field="regression.trim.min" label="Lowest score" />
          <DraftInput field="regression.trim.max" label="Highest score" />
        </Cells>
      )}
      <RationaleInput name="weighting" />
    </>
  );
}

/** Which effect is judged and whose arms are borrowed are the primary analysis's to say. */
function QuestionForm() {
  const { fields, context } = useDraft();
  const target = fields["regression.target"] === "conditional" ? "conditional" : "marginal";
  return (
    <>
      <DraftSegments
        field="regression.target"
        label="Target effect"
        options={TARGETS}
        hint={`The ${effectName(target, context.measure)} ${EFFECT_MEANINGS[target]}. ${hasOneEffect(context.measure) ? "In this model the two are equal." : "Both are reported; the success rule judges this one."}`}
      />
      {methodOf(fields) !== "none" && (
        <DraftSegments
          field="regression.historicalArms"
          label="Historical arms to borrow"
          options={ARMS}
          hint={
            fields["regression.historicalArms"] === "both" &&
            "This borrows the treatment's effect too, which needs more evidence."
          }
        />
      )}
      <RationaleInput name="comparator" />
      <RationaleInput name="analysisConventions" />
      <RationaleInput name="trialConduct" />
    </>
  );
}

function RegressionForm({ place }: { place: TargetPlace }) {
  const { fields, hides } = useDraft();
  const { data, error } = useCharacteristics(place, true);
  const offered = data?.characteristics ?? [];
  const borrows = methodOf(fields) !== "none";
  return (
    <>
      <Group legend="Adjust for">
        <CharacteristicTicks offered={offered} fieldOf={covariateField} detailed />
        {!data && <Aside>{error ? problemsOf(error)[0]?.message : "Reading the characteristics…"}</Aside>}
        {data && offered.length === 0 && (
          <Aside>
            No file says which columns hold its baseline characteristics.{" "}
            <Link href={targetPath(place, "evidence")}>Name them in a source's baseline</Link>.
          </Aside>
        )}
      </Group>
      <RationaleInput name="covariates" />
      {borrows && (
        <DraftCheckbox
          field="weighting"
          label="Weight the history"
          hint="Historical controls who resemble this trial's participants count for more. It needs a power prior, and no outcomes."
        />
      )}
      {borrows && fields.weighting === "yes" && <WeightingForm offered={offered} />}
      <DraftSelect
        field="regression.whenMissing"
        label="If a value is missing"
        options={MISSING}
        hint="Nothing is imputed, and everyone who is left out is counted."
      />
      {!hides?.("regression.target") && <QuestionForm />}
    </>
  );
}

export function CovariatesSection({ place }: { place: TargetPlace }) {
  const { fields, context } = useDraft();
  const { measure, sources } = context;
  const isOn = hasCovariates(fields);
  if (measure.endpoint === "effect" && !isOn) return null;
  const name = regressionName(measure);
  return (
    <Section
      title="Covariates"
      topic="covariates"
      gist={isOn ? `${capitalize(name)}${fields.weighting === "yes" ? ", with weights" : ""}` : "Not used"}
      owns={
        /^(regression($|\.(target|whenMissing|historicalArms|trim))|weighting|covariate\.|weightOn\.|reference\.|rationale\.(comparator|analysisConventions|trialConduct))/
      }
      startsOpen={isOn || sources.some(({ decision }) => decision === "modelDifference")}
    >
      <DraftCheckbox
        field="regression"
        label="Adjust or weight for baseline characteristics"
        hint={`Allows for differences between the populations, by a ${name}. It needs participant files.`}
      />
      {isOn && <RegressionForm place={place} />}
    </Section>
  );
}
