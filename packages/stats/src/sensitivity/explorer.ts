import { contrastFor } from "../contrasts/contrast";
import { effectOf } from "../contrasts/effect";
import { type Distribution, FLAT, type Prior, type Update, update } from "../distributions/distribution";
import { priorFrom } from "../distributions/from-spec";
import { shifted } from "../distributions/shifted";
import { ENDPOINTS } from "../endpoints";
import { borrow } from "../methods";
import { posteriorOf } from "../methods/pooling";
import { widen } from "../methods/robust";
import { weightRule } from "../methods/weight";
import { boundOf } from "../report/inference";
import { onResponseScale } from "../report/variable";
import type { Analysis, Arm, Criterion } from "../schema/types";
import { dependingOn, methodSettings, type Point, weighParts } from "./points";
import type { AxisName } from "./types";

/**
 * The posterior probability of each criterion, at any setting of a valid analysis with current data. The two parts of
 * a robust prior are judged apart and then weighed, so a sweep recomputes only the part that it changes.
 */
export function explorer(analysis: Analysis, criteria: Criterion[]): (point: Point) => number[] {
  const { borrowing, current = {}, variance } = analysis;
  const endpoint = ENDPOINTS[analysis.endpoint];
  const contrast = contrastFor(analysis.endpoint, analysis.contrast);
  const own = current.control ?? current.effect;

  const observe = (arm: Arm, outcome?: number) =>
    endpoint.observe(
      outcome === undefined ? arm : endpoint.withOutcome(endpoint.sizeOf(arm), outcome),
      variance,
    );
  const dataAt = dependingOn(["outcome"], ({ outcome }) => own && observe(own, outcome));
  const treatmentAt = dependingOn(
    ["treatmentOutcome"],
    ({ treatmentOutcome }) =>
      current.treatment &&
      posteriorOf(priorFrom(analysis.treatmentPrior!), observe(current.treatment, treatmentOutcome)),
  );

  function judge(names: AxisName[], priorAt: (point: Point) => Prior) {
    const updated = dependingOn([...names, "outcome"], (point): Update => {
      const prior = priorAt(point);
      const data = dataAt(point);
      if (prior === FLAT) return { posterior: posteriorOf(prior, data!), logEvidence: 0 };
      return data ? update(prior, data.likelihood) : { posterior: prior, logEvidence: 0 };
    });
    return dependingOn([...names, "outcome", "treatmentOutcome"], (point) => {
      const { posterior, logEvidence } = updated(point);
      const treatment: Distribution | undefined = treatmentAt(point);
      const judged = treatment
        ? effectOf(treatment, posterior, contrast)
        : onResponseScale(posterior, endpoint.link);
      return { logEvidence, probabilities: criteria.map((criterion) => judged.tail(...boundOf(criterion))) };
    });
  }

  const { settings, specAt } = methodSettings(analysis);
  const borrowedAt = dependingOn(settings, (point) => borrow(analysis, specAt(point)).prior);
  const unbiasedAt = dependingOn([...settings, "bias"], (point) => {
    const prior = borrowedAt(point);
    return prior === FLAT ? prior : shifted(prior, -(point.bias ?? 0));
  });
  const informativeAt = judge([...settings, "bias"], unbiasedAt);
  const { robust } = borrowing;
  if (!robust) return (point) => informativeAt(point).probabilities;

  const vagueAt = judge(["vagueWidth"], ({ vagueWidth = 1 }) => priorFrom(widen(robust.vague, vagueWidth)));
  const ruleAt = dependingOn([...settings, "bias", "informativeWeight"], (point) =>
    // A flat informative part has been refused.
    weightRule(
      point.informativeWeight ?? robust.informativeWeight,
      unbiasedAt(point) as Distribution,
      endpoint.link,
    ),
  );
  return (point) =>
    weighParts(ruleAt(point)(dataAt(point)?.likelihood), informativeAt(point), vagueAt(point));
}
