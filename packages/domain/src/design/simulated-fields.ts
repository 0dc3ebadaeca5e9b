// The fields of a design that is simulated: a time to event's, or one whose model has covariates.
import {
  type Arm,
  cutsMissingFrom,
  DEFAULT_TRIALS,
  historicalHazards,
  isTimesArm,
  type Model,
  onCuts,
} from "@priorwork/stats/schema";
import { type DraftFields, type FieldReader, type Measure, parseNumber, splitList, toField } from "../plan";

export const isSimulated = (fields: DraftFields, { endpoint }: Measure): boolean =>
  endpoint === "timeToEvent" || fields.regression === "yes";

const numbersAt = (fields: DraftFields, field: string) =>
  splitList(fields[field] ?? "").flatMap((entry) => parseNumber(entry).value ?? []);

/** The history's survival at the draft's first landmark. */
export function survivalOf(history: Arm[], fields: DraftFields): number | undefined {
  const arms = history.filter(isTimesArm);
  const stated = numbersAt(fields, "cuts.times").toSorted((a, b) => a - b);
  const cuts = stated.filter(
    (cut) => cut > 0 && arms.every((arm) => cutsMissingFrom(arm, [cut]).length === 0),
  );
  const [landmark] = numbersAt(fields, "landmarks");
  const studies = arms.map((arm) => onCuts(arm, cuts));
  return landmark === undefined ? undefined : historicalHazards(studies, cuts, landmark).survival;
}

export const firstLandmark = (fields: DraftFields): string => toField(numbersAt(fields, "landmarks")[0] ?? 1);

export function simulationDefaults(fields: DraftFields, { endpoint }: Measure): DraftFields {
  const landmark = firstLandmark(fields);
  return {
    // A regression's trial takes several times as long to judge.
    "design.trials": String(fields.regression === "yes" ? DEFAULT_TRIALS / 2 : DEFAULT_TRIALS),
    "design.seed": "1",
    "design.overlap": "1",
    ...(endpoint === "timeToEvent" && {
      "design.accrual": landmark,
      "design.followUp": landmark,
      "design.dropout": "0",
    }),
  };
}

export function readSimulated(reader: FieldReader, { regression }: Model, { endpoint, followUp }: Measure) {
  const hasTimes = endpoint === "timeToEvent";
  if (!hasTimes && !regression) return {};
  return {
    conduct: hasTimes
      ? {
          ...reader.group("design", ["accrual", "followUp", "dropout"]),
          events: reader.optionalNumber("design.events"),
          cutoff: followUp,
        }
      : undefined,
    simulation: reader.group("design", ["trials", "seed", ...(regression?.weighting ? ["overlap"] : [])]),
  };
}
