import { hasDesign, isSimulated, removeDesign } from "@priorwork/domain/design";
import type { Model } from "@priorwork/stats/schema";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { useDraft } from "../../editor/editor-context";
import { DraftCheckbox } from "../../editor/form/controls";
import { Section } from "../../editor/form/section";
import type { TargetPlace } from "../../shell/paths";
import styles from "../design.module.css";
import { AssuranceSection } from "./assurance-section";
import { PriorSection } from "./prior-section";
import { ConductSection, SimulationSection } from "./simulated-sections";
import { TrialSection } from "./trial-section";
import { DriftSection, TruthsSection } from "./truth-sections";

export function DesignForm({ place, model }: { place: TargetPlace; model: Model | undefined }) {
  const { context, typed, fields, onChange, readOnly } = useDraft();
  return (
    <>
      <TrialSection />
      {context.measure.endpoint === "timeToEvent" && <ConductSection />}
      <PriorSection place={place} model={model} />
      <DriftSection />
      <TruthsSection />
      <AssuranceSection />
      {isSimulated(fields, context.measure) ? (
        <SimulationSection />
      ) : (
        <Section
          title="Estimation"
          gist={fields["design.estimation"] === "yes" ? "Bias, error and coverage" : "Not computed"}
          owns={/^design\.estimation/}
        >
          <DraftCheckbox
            field="design.estimation"
            label="Bias, mean squared error, coverage and interval width"
            hint="Adds four plots against drift. They take longer than the rest."
          />
        </Section>
      )}
      {hasDesign(typed) && !readOnly && (
        <div className={styles.remove}>
          <ConfirmDialog
            title="Remove the design"
            description="The draft loses the design's own settings. Its prior, its success rule and saved versions stay as they are."
            trigger={
              <Button variant="ghost" size="sm">
                Remove the design
              </Button>
            }
            confirm="Remove"
            submit={async () => onChange(removeDesign(typed))}
          />
        </div>
      )}
    </>
  );
}
