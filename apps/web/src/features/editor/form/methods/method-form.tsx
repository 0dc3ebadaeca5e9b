import {
  type Control,
  methodFor,
  type ParametersControl,
  type SliderControl,
} from "@priorwork/domain/methods";
import { type DraftFields, methodOf, type PlanContext, tickedSources } from "@priorwork/domain/plan";
import { useDraft } from "../../editor-context";
import { decadesAround, DraftCheckbox, DraftInput, DraftSegments, DraftSlider } from "../controls";
import { DistributionForm, ElicitedDeclaration } from "../distribution-form";
import { NumberRows } from "../number-rows";
import { Aside, Group } from "../section";
import { FromStatement } from "./from-statement";
import { GivenForm } from "./given-form";

function SettingSlider({ field, label, hint, topic, decades }: SliderControl & Control) {
  const { defaults } = useDraft();
  const scale = decades ? decadesAround(Number(defaults[field]) || 1, decades) : undefined;
  return <DraftSlider {...{ field, label, hint, topic, scale }} />;
}

function Parameters({ legend, topic, prefix, name, columns, hint, meaning }: ParametersControl & Control) {
  return (
    <Group legend={legend} topic={topic}>
      {hint && <Aside>{hint}</Aside>}
      <NumberRows hideNames columns={columns} rows={[{ prefix, name }]} />
      {meaning && <Aside>{meaning}</Aside>}
      <ElicitedDeclaration prefix={prefix} />
    </Group>
  );
}

function MethodControl({ control }: { control: Control }) {
  switch (control.kind) {
    case "slider":
      return <SettingSlider {...control} />;
    case "parameters":
      return <Parameters {...control} />;
    case "statement":
      return <FromStatement {...control} />;
    case "checkbox":
      return <DraftCheckbox {...control} />;
    case "segments": {
      const { field, label, hint, hideLabel, options } = control;
      return <DraftSegments {...{ field, label, hint, hideLabel, options }} />;
    }
    case "list": {
      const { field, label, hint, unit } = control;
      return <DraftInput kind="line" {...{ field, label, hint, unit }} />;
    }
    case "gamma":
      return <DistributionForm {...control} family="gamma" />;
    case "typedPrior":
      return <GivenForm />;
  }
}

type Part = "form" | "startingPriors";

export const controlsOf = (fields: DraftFields, context: PlanContext, part: Part = "form"): Control[] =>
  methodFor(methodOf(fields))[part]?.({
    fields,
    measure: context.measure,
    sources: tickedSources(fields, context),
  }) ?? [];

const keyOf = (control: Control) =>
  `${control.kind} ${"field" in control ? control.field : "prefix" in control && control.prefix}`;

/** The draft's method's own settings, as it describes them. `mainOnly` keeps those that say how much it borrows. */
export function MethodForm({ part, mainOnly }: { part?: Part; mainOnly?: boolean }) {
  const { fields, context } = useDraft();
  return controlsOf(fields, context, part)
    .filter(({ isMain }) => isMain || !mainOnly)
    .map((control) => <MethodControl key={keyOf(control)} control={control} />);
}
