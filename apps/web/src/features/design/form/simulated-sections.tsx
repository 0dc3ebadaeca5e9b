import { formatStated } from "@priorwork/domain/wording";
import { useDraft } from "../../editor/editor-context";
import { DraftInput } from "../../editor/form/controls";
import { Aside, Cells, Section } from "../../editor/form/section";

export function ConductSection() {
  const { unit, followUp } = useDraft().context.measure;
  const one = unit.replace(/s$/, "");
  return (
    <Section title="Accrual and follow-up" owns={/^design\.(accrual|followUp|events|dropout)$/} startsOpen>
      <Cells>
        <DraftInput field="design.accrual" label="Accrual" unit={unit} />
        <DraftInput field="design.followUp" label="Further follow-up" unit={unit} />
      </Cells>
      {followUp && (
        <Aside>
          As in the analysis, each participant is censored at the target&apos;s cutoff,{" "}
          {formatStated(followUp)} {unit} after entry.
        </Aside>
      )}
      <DraftInput
        field="design.events"
        label="Analyse sooner at this many events"
        hint="In both arms together. Leave it empty to analyse when follow-up ends."
      />
      <DraftInput
        field="design.dropout"
        label="Hazard of dropping out"
        unit={`per ${one}`}
        hint={`0.01 loses about 1% of those still followed each ${one}.`}
      />
    </Section>
  );
}

export function SimulationSection() {
  const { fields } = useDraft();
  return (
    <Section
      title="Simulation"
      gist={`${fields["design.trials"]} trials`}
      owns={/^design\.(trials|seed|overlap)$/}
      restorable
    >
      <Aside>
        The same seed always gives the same figures. Four times the trials halve the Monte Carlo error.
      </Aside>
      <Cells>
        <DraftInput field="design.trials" label="Trials at each truth" />
        <DraftInput field="design.seed" label="Seed" />
      </Cells>
      {fields.regression === "yes" && fields.weighting === "yes" && (
        <DraftInput
          field="design.overlap"
          label="Share of the history that the weights keep"
          unit="proportion"
          hint="Their effective size over the number of historical controls. With 1, drift does the most harm."
        />
      )}
    </Section>
  );
}
