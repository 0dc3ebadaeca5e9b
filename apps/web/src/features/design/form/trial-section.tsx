import {
  amountName,
  clearSurvivals,
  effectRange,
  keepSurvivals,
  LANDMARK_FIELD,
} from "@priorwork/domain/design";
import { toField } from "@priorwork/domain/plan";
import { contrastScale, type Display } from "@priorwork/domain/wording";
import { Button } from "@/ui/button";
import { FieldError } from "@/ui/field";
import { Row } from "@/ui/layout";
import { useDisplay, useDraft, useDraftField } from "../../editor/editor-context";
import { DraftInput, DraftSlider } from "../../editor/form/controls";
import { Cells, Section } from "../../editor/form/section";
import { useTypedControl } from "./use-typed-control";

const inBrackets = (unit: string) => (unit ? ` (${unit})` : "");

/** From nothing to five times a typical study. */
function upFrom(typical: number, least: 0 | 1, isWhole: boolean) {
  const step = Math.max(10 ** Math.floor(Math.log10(typical / 20)), isWhole ? 1 : 0);
  const max = step * Math.ceil((5 * typical) / step);
  return {
    min: least * step,
    max,
    step,
    toPosition: Number,
    toText: (position: number) => toField(position),
  };
}

function Sizes() {
  const { context, defaults } = useDraft();
  const { endpoint, unit } = context.measure;
  const name = amountName(endpoint);
  const typical = Number(defaults[`planned.${name}`]) || (name === "n" ? 100 : 1);
  const scale = (least: 0 | 1) => upFrom(typical, least, name === "n");
  const within = inBrackets(unit);
  if (endpoint === "effect")
    return (
      <DraftSlider field="planned.se" label={`Standard error of the estimate${within}`} scale={scale(1)} />
    );
  const labelOf = (arm: string) => (name === "n" ? `Participants on ${arm}` : `Exposure on ${arm}${within}`);
  return (
    <>
      <DraftSlider field={`design.treatment.${name}`} label={labelOf("treatment")} scale={scale(1)} />
      <DraftSlider
        field={`planned.${name}`}
        label={labelOf("control")}
        scale={scale(0)}
        hint="0 makes a single-arm trial, whose control is wholly historical."
      />
      {endpoint === "continuous" && (
        <Cells>
          <DraftInput field="design.treatment.sd" label="SD on treatment" unit={unit} />
          <DraftInput field="planned.sd" label="SD on control" unit={unit} />
        </Cells>
      )}
    </>
  );
}

function effectHint({ endpoint, contrast, better, percent }: Display): string {
  const good = `${better === "higher" ? "Above" : "Below"} ${contrast === "difference" ? 0 : 1} is a benefit.`;
  if (endpoint === "effect") return good;
  if (contrast !== "difference") return `Treatment over control. ${good}`;
  const example =
    better === "higher" ? "10 percentage points more is 0.1." : "10 percentage points less is −0.1.";
  return `Treatment minus control. ${endpoint === "binary" && !percent ? example : good}`;
}

/** Appears when the first landmark has moved from under typed survivals. */
function MovedLandmark() {
  const { typed, fields, onChange } = useDraft();
  const { error, readOnly } = useDraftField(LANDMARK_FIELD);
  if (!error) return null;
  return (
    <>
      <FieldError error={error} />
      {!readOnly && (
        <Row>
          <Button size="sm" onClick={() => onChange(clearSurvivals(typed))}>
            Start again from the history
          </Button>
          <Button size="sm" onClick={() => onChange(keepSurvivals(fields))}>
            Keep it for the new time
          </Button>
        </Row>
      )}
    </>
  );
}

export function TrialSection() {
  const { fields, defaults } = useDraft();
  const measure = useDisplay();
  const { from: min, to: max, step } = effectRange(fields, defaults, measure);
  const [effect, control] = [contrastScale(measure), useTypedControl()];
  return (
    <Section
      title="Trial"
      topic="design"
      owns={/^(planned\.|design\.(effect|control|landmark|power)$|design\.treatment\.)/}
      startsOpen
    >
      <DraftSlider
        field="design.effect"
        label={`Assumed ${effect.name}${inBrackets(effect.unit)}`}
        scale={{ min, max, step, toPosition: Number, toText: (position) => toField(position) }}
        hint={effectHint(measure)}
      />
      {measure.endpoint !== "effect" && (
        <DraftInput field="design.control" label={`Expected ${control.name}`} unit={control.unit} />
      )}
      <MovedLandmark />
      <DraftInput field="design.power" label="Target power" />
      <Sizes />
    </Section>
  );
}
