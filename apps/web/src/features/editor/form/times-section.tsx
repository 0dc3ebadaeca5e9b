import { CUT_CHOICES, hasCovariates, splitList } from "@priorwork/domain/plan";
import { type Display, timesInWords } from "@priorwork/domain/wording";
import { isSurvival, type Result } from "@priorwork/stats/schema";
import { useDraft } from "../editor-context";
import { DraftInput, DraftSegments, DraftSelect } from "./controls";
import { Implied } from "./implied";
import { Section } from "./section";

const LABELS: Record<(typeof CUT_CHOICES)[number], string> = {
  fixed: "Fixed times",
  eventQuantiles: "Equal numbers of events",
  equalWidths: "Equal widths",
};
const WAYS = CUT_CHOICES.map((value) => ({ value, label: LABELS[value] }));

const SOURCES = [
  { value: "history", label: "The history" },
  { value: "current", label: "The current trial" },
];

function ruleGives(result: Result, display: Display): string | undefined {
  if (!isSurvival(result)) return undefined;
  const { cuts, cutRule } = result.model;
  const times = cuts.length > 0 ? `cuts at ${timesInWords(cuts, display)}` : "one interval";
  if (cutRule?.of !== "current") return `The rule gives ${times}.`;
  return result.intervals.current
    ? `On these outcomes, the rule gives ${times}.`
    : `Until there are outcomes, the preview uses ${times}.`;
}

function RuleForm() {
  const isOfCurrent = useDraft().fields["cuts.of"] === "current";
  return (
    <>
      <DraftInput
        field="cuts.intervals"
        label="Intervals"
        hint="About 20 events in each keeps its hazard stable, but too few intervals bias the ratio."
      />
      <DraftSegments
        field="cuts.of"
        label="From the event times of"
        options={SOURCES}
        hint={
          isOfCurrent
            ? "The plan pins the rule, which is applied to both arms together. The outcomes must come from a participant file."
            : "The plan pins the times that the rule gives now."
        }
      />
      <Implied say={ruleGives} />
    </>
  );
}

/** Where a time-to-event model lets the hazard change, and where it reports survival. */
export function TimesSection() {
  const { fields, context, hides } = useDraft();
  const { endpoint, unit } = context.measure;
  if (endpoint !== "timeToEvent") return null;
  const isFixed = fields["cuts.by"] === "fixed";
  const count = isFixed ? String(splitList(fields["cuts.times"] ?? "").length + 1) : fields["cuts.intervals"];
  const hasLandmarks = !hides?.("landmarks");
  return (
    <Section
      title={hasLandmarks ? "Cut points and landmarks" : "Cut points"}
      topic="times"
      gist={`${count} ${count === "1" ? "interval" : "intervals"}`}
      owns={/^(cuts|landmarks)/}
      restorable
    >
      <DraftSelect
        field="cuts.by"
        label="Cut points"
        options={WAYS}
        hint="The control hazard is constant between them."
      />
      {isFixed ? (
        <DraftInput
          field="cuts.times"
          kind="line"
          label="Times"
          unit={unit}
          hint="Ascending, separated by semicolons. With none, the hazard never changes."
        />
      ) : (
        <RuleForm />
      )}
      {hasLandmarks && (
        <DraftInput
          field="landmarks"
          kind="line"
          label="Landmarks"
          unit={unit}
          hint={
            hasCovariates(fields)
              ? "The marginal effect and survival are reported at the first."
              : "Times at which to report survival and restricted mean survival. The first is the main one."
          }
        />
      )}
    </Section>
  );
}
