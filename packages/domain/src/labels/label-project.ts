import { historyOf } from "./history";
import { labelTarget } from "./label-target";
import { caveatsOfCuts } from "./results";
import { timelineOf } from "./timeline";
import type { ProjectLabels, ProjectRecord } from "./types";

/** The one source of labels. It reads no clock and no database, so anyone who holds the record can repeat it. */
export function labelProject({ targets, cuts, events }: ProjectRecord): ProjectLabels {
  const history = historyOf(events);
  return {
    isBlind: history.isBlind,
    targets: Object.fromEntries(
      targets.map((target) => [target.id, labelTarget({ target, targets, history })]),
    ),
    cuts: caveatsOfCuts(cuts, history),
    timeline: timelineOf(history),
  };
}
