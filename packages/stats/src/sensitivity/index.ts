import { parseAnalysis } from "../schema/analysis";
import type { TippingSetting } from "../schema/types";
import { rangesOf } from "./ranges";
import { curveOf, mapOf } from "./sweep";
import type { AxisName, DecisionMap, VariableRange, TippingCurve } from "./types";

/** What can be varied in an analysis, each with its range and the analysis's own value. */
export const variableRanges = (analysis: unknown): VariableRange[] => rangesOf(parseAnalysis(analysis));

/** The success rule's probabilities at 101 values of one setting, with every crossing solved. */
export const tippingCurve = (analysis: unknown, vary: TippingSetting): TippingCurve =>
  curveOf(parseAnalysis(analysis), vary);

/** The success rule on a 50 by 50 grid, or 21 by 21 for a time to event. An axis of events has at most one value for each count. */
export const decisionMap = (analysis: unknown, x: AxisName, y: AxisName): DecisionMap =>
  mapOf(parseAnalysis(analysis), x, y);
