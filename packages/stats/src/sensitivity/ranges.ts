import { bulkOf, FLAT, only } from "../distributions/distribution";
import { ENDPOINTS } from "../endpoints";
import { borrow, METHODS } from "../methods";
import type { Dial } from "../methods/method";
import {
  type Analysis,
  type Arm,
  type MethodSpec,
  TIPPING_SETTINGS,
  type TippingSetting,
} from "../schema/types";
import type { AxisName, VariableRange } from "./types";

/** A bias or an outcome is varied by this many standard deviations each way. */
const SPREAD = 4;
const WIDEST_VAGUE = 10;

/** The scale of an arm's evidence on the link scale, which exists even with no events. */
function scaleOf({ endpoint, variance }: Analysis, arm: Arm | undefined): number {
  return arm ? bulkOf(only(ENDPOINTS[endpoint].observe(arm, variance).shape)).scale : 0;
}

const currentScale = (analysis: Analysis) => {
  const { control, effect, treatment } = analysis.current ?? {};
  return scaleOf(analysis, control ?? effect ?? treatment);
};

/** The method's own numeric settings. */
export function dialsOf(analysis: Analysis): (Dial<MethodSpec> & { vary: TippingSetting })[] {
  const dials =
    METHODS[analysis.borrowing.method].dials?.(analysis.borrowing, currentScale(analysis) ** 2) ?? {};
  return TIPPING_SETTINGS.flatMap((vary) => (dials[vary] ? [{ ...dials[vary], vary }] : []));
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
  const reach =
    SPREAD * Math.hypot(bulkOf(prior).scale, currentScale(analysis), scaleOf(analysis, current?.treatment));
  return [{ vary: "bias", from: -reach, to: reach, logScale: false, whole: false, value: 0 }];
}

/** Everything that can be varied in a valid analysis. Nothing can without current data. */
export function rangesOf(analysis: Analysis): VariableRange[] {
  const { control, effect, treatment } = analysis.current ?? {};
  if (!control && !effect && !treatment) return [];
  const { robust } = analysis.borrowing;
  const robustRanges: VariableRange[] = robust
    ? [
        {
          vary: "informativeWeight",
          from: 0,
          to: 1,
          logScale: false,
          whole: false,
          value: robust.informativeWeight,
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
