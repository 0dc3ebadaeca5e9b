import { bulkOf, FLAT, only } from "../distributions/distribution";
import { ENDPOINTS } from "../endpoints";
import { borrow, METHODS } from "../methods";
import { dialOf } from "../methods/definitions";
import type { Dial } from "../methods/method";
import type { Analysis, Arm, MethodSpec, TippingSetting } from "../schema/types";
import { asCounts } from "../survival/schema";
import type { AxisName, VariableRange } from "./types";

/** A bias or an outcome is varied by this many standard deviations each way. */
const SPREAD = 4;
const WIDEST_VAGUE = 10;

/** Where an arm's evidence lies on the link scale, which is known even with no events. */
function evidenceOf({ endpoint, variance }: Analysis, arm: Arm | undefined) {
  return arm && bulkOf(only(ENDPOINTS[endpoint].observe(arm, variance).shape));
}

function currentEvidence(analysis: Analysis) {
  const { control, effect, treatment } = analysis.current ?? {};
  return evidenceOf(analysis, control ?? effect ?? treatment) ?? { centre: 0, scale: 0 };
}

/** The method's own numeric setting, if it has one. */
export function dialsOf(analysis: Analysis): (Dial<MethodSpec> & { vary: TippingSetting })[] {
  if (analysis.endpoint === "timeToEvent") return dialsOf(asCounts(analysis));
  const { borrowing } = analysis;
  const vary = dialOf(borrowing.method);
  const dial = METHODS[borrowing.method].dial?.(borrowing, currentEvidence(analysis).scale ** 2);
  return vary && dial ? [{ ...dial, vary }] : [];
}

function outcomeRange(analysis: Analysis, vary: AxisName, arm: Arm | undefined): VariableRange[] {
  if (!arm) return [];
  const endpoint = ENDPOINTS[analysis.endpoint];
  const { outcome, estimate } = endpoint.observe(arm, analysis.variance);
  const { variance, most } = endpoint.sampling(endpoint.sizeOf(arm), estimate);
  const whole = endpoint.discrete;
  const reach = whole ? Math.ceil(SPREAD * Math.sqrt(variance + 2)) : SPREAD * Math.sqrt(variance);
  const from = whole ? Math.max(outcome - reach, 0) : outcome - reach;
  return [{ vary, from, to: Math.min(outcome + reach, most), logScale: false, whole, value: outcome }];
}

function biasRange(analysis: Analysis): VariableRange[] {
  const { borrowing, current } = analysis;
  const { prior } = borrow(analysis);
  if (prior === FLAT || borrowing.method === "none") return [];
  const [history, own] = [bulkOf(prior), currentEvidence(analysis)];
  const reach =
    SPREAD * Math.hypot(history.scale, own.scale, evidenceOf(analysis, current?.treatment)?.scale ?? 0);
  // The bias that the data themselves suggest is always within the range.
  const observed = history.centre - own.centre;
  const [from, to] = [Math.min(observed, 0) - reach, Math.max(observed, 0) + reach];
  return [{ vary: "bias", from, to, logScale: false, whole: false, value: 0 }];
}

/** Everything that can be varied in a valid analysis. Nothing can without current data. */
export function rangesOf(analysis: Analysis): VariableRange[] {
  const { control, effect, treatment } = analysis.current ?? {};
  if (!control && !effect && !treatment) return [];
  // An arm's events fall in several intervals, so they make no one axis.
  if (analysis.endpoint === "timeToEvent")
    return treatment ? rangesOf(asCounts(analysis)).filter(({ whole }) => !whole) : [];
  const { robust } = analysis.borrowing;
  const robustRanges: VariableRange[] = robust
    ? [
        {
          vary: "informativeWeight",
          from: 0,
          to: 1,
          logScale: false,
          whole: false,
          value: typeof robust.informativeWeight === "number" ? robust.informativeWeight : undefined,
        },
        {
          vary: "vagueWidth",
          from: 1 / WIDEST_VAGUE,
          to: WIDEST_VAGUE,
          logScale: true,
          whole: false,
          value: 1,
        },
      ]
    : [];
  return [
    ...dialsOf(analysis).map(({ vary, from, to, logScale, value }) => ({
      vary,
      from,
      to,
      logScale,
      whole: false,
      value,
    })),
    ...robustRanges,
    ...biasRange(analysis),
    ...outcomeRange(analysis, "outcome", control ?? effect),
    ...outcomeRange(analysis, "treatmentOutcome", treatment),
  ];
}
