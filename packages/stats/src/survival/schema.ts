import { usesHistory } from "../methods/definitions";
import { parseAnalysis } from "../schema/analysis";
import { Refusal } from "../schema/refusal";
import { isLifeTable, isTimesArm, onCuts, totalsOf } from "../schema/times";
import type { Analysis, Arm, LifeTable, TimesArm } from "../schema/types";
import type { SurvivalAnalysis } from "./types";

function timesOf(arm: Arm): TimesArm {
  if (!isTimesArm(arm)) throw new TypeError("A valid time-to-event analysis has only times.");
  return arm;
}

function mapArms<Figures>({ borrowing, historical, current }: Analysis, change: (arm: TimesArm) => Figures) {
  const changed = (arm?: Arm) => arm && change(timesOf(arm));
  return {
    historical: usesHistory(borrowing.method) ? historical.map((arm) => change(timesOf(arm))) : [],
    ...(current && { current: { control: changed(current.control), treatment: changed(current.treatment) } }),
  };
}

/** A valid analysis with all its data on its cuts. */
export const byInterval = (analysis: Analysis): SurvivalAnalysis => {
  const { cuts = [], landmarks = [], draws = 0, current: _current, ...rest } = analysis;
  const data = mapArms(analysis, (arm) => onCuts(arm, cuts));
  return { ...rest, endpoint: "timeToEvent", cuts, landmarks, draws, ...data };
};

/** The same with one interval, which is enough to size a range or to check a prior. */
export function asCounts(analysis: Analysis): Analysis {
  const data = mapArms(analysis, (arm) => {
    const { events, exposure } = totalsOf(arm);
    return { events, exposure };
  });
  return { ...analysis, endpoint: "count", ...data };
}

/** `null` stands for a study or arm that has only figures by interval. */
export const lifeTablesOf = (analysis: Analysis) =>
  mapArms(analysis, (arm): LifeTable | null => (isLifeTable(arm) ? arm : null));

/** Checks a time-to-event analysis and writes out its defaults. Throws a `Refusal`. */
export function parseSurvival(input: unknown): Analysis {
  const analysis = parseAnalysis(input);
  if (analysis.endpoint === "timeToEvent") return analysis;
  throw new Refusal([{ path: "endpoint", message: `Must be "timeToEvent"; got "${analysis.endpoint}".` }]);
}
