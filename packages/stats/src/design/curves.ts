import type { Remarks } from "../report/remarks";
import type { Figure } from "../result";
import { assumeAt, DriftProfile, evenly, historyOf, possibleSpan, spanOf, spansWherePositive } from "./drift";
import { nominalLevel, nullEffects } from "./nulls";
import { estimationAt, estimator, squaredError } from "./estimation";
import { type OnProgress, stages } from "./progress";
import type { Trial } from "./trial";
import { jointReach } from "./truths";
import type { Boundary, Design, DriftCurves } from "./types";

const POINTS = 61;
/** Smaller differences in a probability do not count as help or harm. */
const SLACK = 1e-6;
/** A ratio has no logarithm, and so no bias, where a true probability or rate is exactly at its end. */
const INSET = 0.002;

const ROUNDING = 1e-12;
const IMPOSSIBLE =
  "At some true control values the effect would leave the treatment arm no possible value, so there is no power there.";

type Work = { estimation: boolean; remarks: Remarks; onProgress: OnProgress };

/** Type I error and power against drift, with and without borrowing, and each one's decision boundary. */
export function driftCurves(
  design: Design,
  trial: Trial,
  plain: Trial | undefined,
  { estimation, remarks, onProgress }: Work,
): { drift: DriftCurves; boundary: Boundary; plainBoundary?: Boundary } {
  const { success, level, drift = {} } = design;
  const nulls = nullEffects(success);
  const { effect } = drift;
  const span = spanOf(design, trial, drift, nulls, "drift");
  const inside = (end: number, other: number) =>
    !trial.contrast.isRatio || Number.isFinite(trial.endpoint.link.toLink(end))
      ? end
      : end + INSET * (other - end);
  const x = evenly({ from: inside(span.from, span.to), to: inside(span.to, span.from) }, POINTS);
  const shown = effect ?? nulls[0]!;
  const truthAt = (value: number) => assumeAt(trial, value, shown);
  // The type I error covers the whole span, even where the effect would leave the treatment arm no possible value.
  const possible = possibleSpan(design, trial, [shown]);
  const powered = x.filter((value) => value > possible.from - ROUNDING && value < possible.to + ROUNDING);
  const truths = powered.map(truthAt);
  const onAxis = (figures: Figure[]) => x.map((value) => figures[powered.indexOf(value)] ?? null);
  if (powered.length < POINTS) remarks.note("drift.power", IMPOSSIBLE);
  const history = historyOf(design, trial)?.centre;
  const spansHistory = history !== undefined && history >= span.from && history <= span.to;
  const hasPower = powered.length > 0 && (effect !== undefined || !trial.treatment);

  const begin = stages(plain ? 2 : 1, onProgress);
  function trace(own: Trial, path: string) {
    const work = { path, remarks, onProgress: begin() };
    const profile = new DriftProfile(own, success, span, nulls, "drift", effect);
    const estimated =
      estimation && powered.length > 0
        ? estimationAt(own, level, { truths, effect: shown }, work)
        : undefined;
    const series = {
      typeOneError: trial.treatment && x.map((value) => profile.typeOneError(value)),
      noDrift: trial.treatment && spansHistory ? profile.typeOneError(history) : undefined,
      power: hasPower ? onAxis(truths.map((truth) => truth.chance(profile.region))) : undefined,
      worst: profile.worst(),
      estimation: estimated && {
        bias: onAxis(estimated.bias),
        meanSquaredError: onAxis(estimated.meanSquaredError),
        coverage: onAxis(estimated.coverage),
        width: onAxis(estimated.width),
      },
    };
    return { profile, series };
  }
  const borrowing = trace(trial, "drift.estimation");
  const without = plain && trace(plain, "drift.noBorrowing.estimation");
  const nominal = nominalLevel(success);

  function advantage(): ((value: number) => number) | undefined {
    if (!plain || !without || history === undefined || !hasPower) return undefined;
    if (!trial.treatment) {
      const [own, other] = [estimator(trial, jointReach(truths)), estimator(plain, jointReach(truths))];
      const gain = (value: number) =>
        1 - SLACK - squaredError(own(truthAt(value))) / squaredError(other(truthAt(value)));
      return x.every((value) => Number.isFinite(gain(value))) ? gain : undefined;
    }
    return (value) =>
      Math.min(
        borrowing.profile.chance(value, shown) - without.profile.chance(value, shown) - SLACK,
        Math.max(nominal, without.profile.typeOneError(value)) -
          borrowing.profile.typeOneError(value) +
          SLACK,
      );
  }
  const gain = advantage();
  return {
    drift: {
      axis: trial.treatment ? "control" : "judged",
      x,
      history,
      nullEffect: nulls[0]!,
      effect,
      nominal,
      ...borrowing.series,
      noBorrowing: without?.series,
      helps: gain && spansWherePositive(gain, powered),
    },
    boundary: borrowing.profile.region.outline(),
    plainBoundary: without?.profile.region.outline(),
  };
}
