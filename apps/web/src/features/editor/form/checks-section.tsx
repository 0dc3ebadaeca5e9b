import { amountName } from "@priorwork/domain/design";
import { borrowedScale, figureFields } from "@priorwork/domain/wording";
import { ENDPOINT_OPTIONS } from "@priorwork/stats/schema";
import { useDisplay, useDraft } from "../editor-context";
import { DraftInput } from "./controls";
import { NumberRows } from "./number-rows";
import { Aside, Group, Section } from "./section";

const AMOUNTS: Record<string, string> = { n: "controls", se: "standard error" };

export function ChecksSection() {
  const measure = useDisplay();
  const { name, unit } = borrowedScale(measure);
  const amount = amountName(measure.endpoint);
  const planned = useDraft().fields[`planned.${amount}`];
  const unbounded = ENDPOINT_OPTIONS[measure.endpoint].family === "normal";
  // Its ranges and its planned size are of one parameter, and a time to event has one for each interval.
  if (measure.endpoint === "timeToEvent") return null;
  return (
    <Section
      title="Prior checks"
      topic="checks"
      gist={planned ? `Planned ${AMOUNTS[amount] ?? amount}: ${planned}` : "Ranges and planned size"}
      owns={/^(possible|plausible|planned|referenceSd)/}
      restorable
    >
      <Group legend={`Range of the ${name}`}>
        <Aside>Prior mass outside a range is flagged. A blank end is open.</Aside>
        <NumberRows
          columns={[
            { name: "min", label: "Lowest", unit },
            { name: "max", label: "Highest", unit },
          ]}
          rows={[
            { prefix: "plausible", name: "Plausible" },
            { prefix: "possible", name: "Possible" },
          ]}
        />
      </Group>
      <Group legend={measure.endpoint === "effect" ? "Planned trial" : "Planned control arm"}>
        <Aside>
          Sets the prior predictive distribution until there are data. It starts as a typical earlier
          study&apos;s.
        </Aside>
        <NumberRows
          hideNames
          columns={figureFields(measure, "size")}
          rows={[{ prefix: "planned", name: "Planned" }]}
        />
      </Group>
      {unbounded && (
        <DraftInput
          field="referenceSd"
          label="Standard deviation of one observation"
          unit={unit}
          optional
          hint="Effective sample sizes and the vague part's default rest on it."
        />
      )}
    </Section>
  );
}
