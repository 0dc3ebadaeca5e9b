import { FITTED_TO, parseNumber, typedDistribution } from "@priorwork/domain/plan";
import { parameterScale } from "@priorwork/domain/wording";
import { ENDPOINT_OPTIONS } from "@priorwork/stats/schema";
import { Button } from "@/ui/button";
import { Row } from "@/ui/layout";
import { useDraft, useDraftField } from "../../editor-context";
import { RbestDownload } from "../../rbest-download";
import { DraftSelect, GroupError } from "../controls";
import { DistributionForm } from "../distribution-form";
import { ImportMixture } from "./import-mixture";

const ORIGINS = [
  { value: "sources", label: "Derived from the ticked sources" },
  { value: "elicited", label: "Elicited from experts" },
];

/** Appears when the sources have changed under a pinned mixture. */
function OutdatedPin() {
  const { error, set, readOnly } = useDraftField(FITTED_TO);
  if (!error) return null;
  return (
    <>
      <GroupError field={FITTED_TO} />
      {!readOnly && (
        <Button size="sm" data-remedy onClick={() => set("")}>
          Keep this mixture
        </Button>
      )}
    </>
  );
}

export function GivenForm() {
  const { fields, context, recorded } = useDraft();
  const prior = typedDistribution(fields, "prior", ENDPOINT_OPTIONS[context.measure.endpoint].family);
  const referenceSd = parseNumber(fields.referenceSd ?? "").value;
  return (
    <>
      <DistributionForm
        legend={context.measure.endpoint === "timeToEvent" ? "Prior for each interval's hazard" : "Prior"}
        prefix="prior"
        unit={parameterScale(context.measure).unit}
      />
      <OutdatedPin />
      <ImportMixture />
      {prior && prior.family !== "flat" && (
        <Row>
          <RbestDownload title="Typed-in prior" label="Export for RBesT" {...{ prior, referenceSd }} />
        </Row>
      )}
      {recorded && <DraftSelect field="priorOrigin" label="Where it comes from" options={ORIGINS} />}
    </>
  );
}
