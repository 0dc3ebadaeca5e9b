import { ruleInPlainWords } from "@priorwork/domain/briefing";
import {
  BORROWING_FIELDS,
  criterionCount,
  methodOf,
  METHODS,
  rowIndexes,
  toField,
  usedSources,
} from "@priorwork/domain/plan";
import { distanceScale, isAdjusted, regressionInWords } from "@priorwork/domain/wording";
import type { Model } from "@priorwork/stats/schema";
import { Link } from "@/ui/link";
import { useDisplay, useDraft } from "../../editor/editor-context";
import { DraftInput, DraftSlider } from "../../editor/form/controls";
import { MethodForm } from "../../editor/form/methods/method-form";
import { Aside, Section } from "../../editor/form/section";
import { type TargetPlace, targetPath } from "../../shell/paths";

const FIELDS = new RegExp(`${BORROWING_FIELDS.source}|^success`);

const BOUND = { min: 0.5, max: 0.999, step: 0.001, toPosition: Number, toText: (at: number) => toField(at) };

/** What the design takes from the analysis. Moving a setting here changes the analysis too. */
export function PriorSection({ place, model }: { place: TargetPlace; model: Model | undefined }) {
  const { fields, context } = useDraft();
  const display = useDisplay();
  const method = methodOf(fields);
  const isRobust = method !== "none" && fields.robust === "yes";
  const name = `${METHODS[method].label}${isRobust ? ", robust" : ""}`;
  const { length } = usedSources(fields, context);
  const count = criterionCount(fields);
  return (
    <Section title="Prior and rule" gist={name} owns={FIELDS} startsOpen>
      <Aside>
        {name}
        {length > 0 && `, from ${length === 1 ? "1 study" : `${length} studies`}`}.{" "}
        {model && isAdjusted(model) && `${regressionInWords(model, context.measure)} `}
        {model?.success && ruleInPlainWords(model.success, display)} These settings belong to the{" "}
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
      <MethodForm mainOnly />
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
