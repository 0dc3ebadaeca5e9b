import { HANDLINGS } from "@priorwork/domain/records";
import { useFormState } from "@/ui/form";
import { SelectField, TextareaField, TextField } from "@/ui/form-fields";
import { Columns, Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { MeasureFields, named } from "./measure-fields";

const CUTOFF_HINT =
  "When it is assessed: a time, such as day 30, or words where there is no fixed one, such as " +
  "end of treatment, or whole follow-up for a rate or a time to event.";

const CENSORING_HINT =
  "A time at which everyone's follow-up is censored, such as 5 years, or words that leave it whole, such as end of follow-up.";

const handlings = HANDLINGS.map((handling) => <option key={handling}>{handling}</option>);

function RuleFields() {
  const { endpoint, lostBeforeCutoff } = useFormState().values;
  return (
    <Panel
      title="Rules for the current trial's data"
      description="Every version pins them, and a data cut's steps must follow them."
    >
      <TextareaField
        {...named("analysisSet")}
        optional
        rows={1}
        hint="One criterion a line, such as: took at least one dose. With none, nobody in the arms compared can be excluded."
      />
      {endpoint === "binary" ? (
        <Columns min="wide">
          <SelectField {...named("missingOutcomes")} hint="Participants with no recorded outcome.">
            {handlings}
          </SelectField>
          <SelectField
            {...named("lostBeforeCutoff")}
            hint={
              lostBeforeCutoff === "Left out"
                ? "Leaving them out keeps others' early events, and so inflates the risk."
                : "Participants whose follow-up ends early, with no event."
            }
          >
            {handlings}
          </SelectField>
        </Columns>
      ) : (
        <Muted>
          {endpoint === "timeToEvent"
            ? "Participants are censored when last seen, or at the cutoff. Those with no recorded status or time are left out."
            : "Participants whose outcome is missing are left out."}
        </Muted>
      )}
    </Panel>
  );
}

export function TargetFields({ isNew }: { isNew?: boolean }) {
  const isTimed = useFormState().values.endpoint === "timeToEvent";
  return (
    <>
      <Panel
        title="What is estimated"
        description={isNew && "Be complete now: changing the definition later reopens every source's checks."}
      >
        <TextField
          {...named("name")}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the page is this form
          autoFocus={isNew}
          hint="A short name, such as 30-day mortality."
        />
        <TextareaField {...named("population")} rows={1} hint="Who the result is about." />
        <Columns min="wide">
          <TextareaField {...named("outcome")} rows={1} hint="What counts, and by which criteria." />
          <TextField {...named("cutoff")} hint={isTimed ? CENSORING_HINT : CUTOFF_HINT} />
        </Columns>
        <Columns min="wide">
          <TextareaField {...named("treatment")} optional hint="The treatment and its comparator." />
          <TextareaField {...named("coding")} optional hint="What each value means, missing ones included." />
          <TextareaField
            {...named("timeOrigin")}
            optional
            hint="When the clock starts, such as randomization."
          />
          <TextareaField
            {...named("intercurrentEvents")}
            optional
            hint="How rescue therapy, withdrawal and the like are handled."
          />
        </Columns>
      </Panel>
      <MeasureFields />
      <RuleFields />
    </>
  );
}
