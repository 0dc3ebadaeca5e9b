import { type CurrentData, type LifeTable, lifeTableOf } from "@priorwork/stats/schema";
import { type DraftFields, type FieldReader, type Measure, readCurrent } from "../plan";

const MOST_PARTICIPANTS = 10_000;

/** The time at which the cumulative hazard reaches `total`. */
function timeAt(total: number, hazards: number[], cuts: number[]): number {
  let [start, left] = [0, total];
  for (const [index, hazard] of hazards.entries()) {
    const end = cuts[index] ?? Infinity;
    if (left <= hazard * (end - start)) return start + left / hazard;
    [start, left] = [end, left - hazard * (end - start)];
  }
  return Infinity;
}

/** An arm whose events fall just where its hazards put them, and in which nobody leaves before `followUp`. */
export function expectedArm(n: number, followUp: number, hazards: number[], cuts: number[] = []): LifeTable {
  const times = Array.from({ length: n }, (_, rank) => timeAt(-Math.log1p(-(rank + 0.5) / n), hazards, cuts));
  return lifeTableOf({
    times: times.map((time) => Math.min(time, followUp)),
    events: times.map((time) => Number(time <= followUp)),
  });
}

const MEDIAN_FIELDS = ["n", "median", "followUp"] as const;

function armByMedian(reader: FieldReader, prefix: string): LifeTable | undefined {
  if (MEDIAN_FIELDS.every((name) => reader.text(`${prefix}.${name}`) === "")) return undefined;
  const known = reader.problems.length;
  const [n = 0, median = 0, followUp = 0] = MEDIAN_FIELDS.map((name) =>
    Number(reader.number(`${prefix}.${name}`).value),
  );
  if (!(Number.isInteger(n) && n >= 1 && n <= MOST_PARTICIPANTS))
    reader.refuse(
      `${prefix}.n`,
      `Must be a whole number from 1 to ${MOST_PARTICIPANTS.toLocaleString("en")}.`,
    );
  for (const [name, time] of Object.entries({ median, followUp }))
    if (!(time >= 1e-9 && time <= 1e9))
      reader.refuse(`${prefix}.${name}`, "Must be a time above 0, and at most 1e9.");
  return reader.problems.length > known ? undefined : expectedArm(n, followUp, [Math.LN2 / median]);
}

/** Hypothetical times to an event are stated by their medians, which suit any cut points, unless they are typed by interval. */
export const isByMedians = (fields: DraftFields, { endpoint }: Measure): boolean =>
  endpoint === "timeToEvent" && fields["current.by"] !== "intervals";

/** The outcomes that are typed at `current.` to try a plan on. */
export function readHypothetical(reader: FieldReader, measure: Measure): CurrentData | undefined {
  if (!isByMedians(reader.fields, measure)) return readCurrent(reader, measure.endpoint);
  const [control, treatment] = ["control", "treatment"].map((arm) => armByMedian(reader, `current.${arm}`));
  return (control ?? treatment) && { ...(control && { control }), ...(treatment && { treatment }) };
}
