import { ruleInPlainWords } from "@priorwork/domain/briefing";
import { criterionCount, methodOf, METHODS, rowIndexes, toField, usedSources } from "@priorwork/domain/plan";
import {
  distanceScale,
  isAdjusted,
  linkUnit,
  precisionUnit,
  regressionInWords,
} from "@priorwork/domain/wording";
import type { Model } from "@priorwork/stats/schema";
import { Link } from "@/ui/link";
import { useDraft } from "../../editor/editor-context";
import { decadesAround, DraftInput, DraftSlider } from "../../editor/form/controls";
import { DistributionForm } from "../../editor/form/distribution-form";
import { PowerForm } from "../../editor/form/methods/power-form";
import { NumberRows } from "../../editor/form/number-rows";
import { Aside, Group, Section } from "../../editor/form/section";
import { type TargetPlace, targetPath } from "../../shell/paths";

const BOUND = { min: 0.5, max: 0.999, step: 0.001, toPosition: Number, toText: (at: number) => toField(at) };

/** The one setting of the draft's method that says how much it borrows. */
function MethodSetting() {
  const { fields, defaults, context } = useDraft();
  const { measure } = context;
  const around = (field: string, decades?: number) => decadesAround(Number(defaults[field]) || 1, decades);
  switch (methodOf(fields)) {
    case "power":
      return <PowerForm />;
    case "map":
      return (
        <DraftSlider
          field="heterogeneityPrior.scale"
          label={`Heterogeneity scale, in ${linkUnit(measure)}`}
          topic="heterogeneity"
          scale={around("heterogeneityPrior.scale", 1.5)}
          hint="A larger one borrows less."
        />
      );
    case "normalizedPower":
      return (
        <Group legend="Prior for the discount">
          <NumberRows
            hideNames
            columns={["a", "b"].map((name) => ({ name, label: `Beta ${name}` }))}
            rows={[{ prefix: "discountPrior", name: "Discount" }]}
          />
        </Group>
      );
    case "commensurate":
      return fields.precisionKind === "fixed" ? (
        <DraftSlider
          field="precision"
          label={`Precision, in ${precisionUnit(measure)}`}
          scale={around("precision")}
        />
      ) : (
        <DistributionForm
          legend="Prior for the precision"
          prefix={fields.precisionKind === "gamma" ? "precisionGamma" : "precisionMixture"}
          family="gamma"
          unit={`in ${precisionUnit(measure)}`}
        />
      );
    default:
      return null;
  }
}

/** What the design takes from the analysis. Moving a setting here changes the analysis too. */
export function PriorSection({ place, model }: { place: TargetPlace; model: Model | undefined }) {
  const { fields, context } = useDraft();
  const method = methodOf(fields);
  const isRobust = method !== "none" && fields.robust === "yes";
  const name = `${METHODS[method].label}${isRobust ? ", robust" : ""}`;
  const { length } = usedSources(fields, context);
  const count = criterionCount(fields);
  return (
    <Section
      title="Prior and rule"
      gist={name}
      owns={/^(discount|precision|heterogeneityPrior|informativeWeight|selfAdapting|success)/}
      startsOpen
    >
      <Aside>
        {name}
        {length > 0 && `, from ${length === 1 ? "1 study" : `${length} studies`}`}.{" "}
        {model && isAdjusted(model) && `${regressionInWords(model, context.measure)} `}
        {model?.success && ruleInPlainWords(model.success, context.measure)} These settings belong to the{" "}
        <Link href={targetPath(place, "analysis")}>draft analysis</Link>, and change there too.
      </Aside>
      {isRobust &&
        (fields.weightRule === "selfAdapting" ? (
          <DraftInput
            field="selfAdapting.delta"
            label="Difference that the weight adapts to"
            unit={distanceScale(context.measure).unit}
          />
        ) : (
          <DraftSlider field="informativeWeight" label="Informative weight" />
        ))}
      <MethodSetting />
      {rowIndexes(count).map((index) => (
        <DraftSlider
          key={index}
          field={`success.${index}.probability`}
          label={count > 1 ? `Success bound of criterion ${index + 1}` : "Success bound"}
          scale={BOUND}
        />
      ))}
    </Section>
  );
}
