import { currentArms } from "@priorwork/domain/plan";
import { isByMedians } from "@priorwork/domain/scenarios";
import { capitalize } from "@priorwork/domain/wording";
import { Segmented } from "@/ui/choices";
import { Stack } from "@/ui/layout";
import { useDraft } from "../editor-context";
import { ArmRows } from "./arm-rows";
import { NumberRows } from "./number-rows";
import { Aside } from "./section";

const TWO_ARMS = "Leave both blank for the prior alone, or the control for a single-arm trial.";

const rowsOf = (arms: string[]) => arms.map((arm) => ({ prefix: `current.${arm}`, name: capitalize(arm) }));

/** The current arms as their summary figures. */
export function CurrentRows() {
  const { measure } = useDraft().context;
  const rows = rowsOf(currentArms(measure.endpoint));
  return (
    <>
      <ArmRows rows={rows} />
      <Aside>{rows.length > 1 ? TWO_ARMS : "Leave blank for the prior alone."}</Aside>
    </>
  );
}

const WAYS = [
  { value: "medians", label: "By median" },
  { value: "intervals", label: "By interval" },
];

/** Outcomes to try a plan on. */
export function HypotheticalRows() {
  const { fields, context, onChange, readOnly } = useDraft();
  const { measure } = context;
  if (measure.endpoint !== "timeToEvent") return <CurrentRows />;
  const byMedians = isByMedians(fields, measure);
  return (
    <Stack gap={3}>
      <Segmented
        aria-label="State the outcomes"
        options={WAYS}
        value={byMedians ? "medians" : "intervals"}
        onValueChange={(way) => onChange({ "current.by": way })}
        disabled={readOnly}
      />
      {byMedians ? (
        <>
          <NumberRows
            columns={[
              { name: "n", label: "Participants" },
              { name: "median", label: "Median", unit: measure.unit },
              { name: "followUp", label: "Follow-up", unit: measure.unit },
            ]}
            rows={rowsOf(currentArms(measure.endpoint))}
          />
          <Aside>Events fall just where a constant hazard puts them, and nobody drops out. {TWO_ARMS}</Aside>
        </>
      ) : (
        <CurrentRows />
      )}
    </Stack>
  );
}
