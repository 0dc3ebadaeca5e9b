import type { RouterOutputs } from "@/server/router";
import { NO_CUT } from "../analysis/cut-section";
import type { UnfinishedRun } from "../analysis/pending-run";
import { choiceOf, type DataChoice, HYPOTHETICAL } from "./header";

export type Version = RouterOutputs["analysis"]["version"];

/** With none of the three, it is the hypothetical outcomes. */
type Option = DataChoice & {
  stored?: Version["runs"][number];
  unfinished?: UnfinishedRun;
  notRun?: Version["runnableCuts"][number];
};

/** What this reader can see a version on, best first. The server has left out whatever is sealed to them. */
export function optionsOf({ runs, pendingRuns, runnableCuts }: Version): Option[] {
  const stored = runs.flatMap((run): Option[] => {
    if (!run.cut) return [];
    const { cut, label } = choiceOf(run.cut);
    const earlier = run.cut.superseded && { run: run.id, label: `${label}, revision ${run.cut.revision}` };
    return [{ cut, label, ...earlier, stored: run }];
  });
  const options = [
    ...stored.filter(({ run }) => !run),
    ...pendingRuns.flatMap((run) => (run.cut ? [{ ...choiceOf(run.cut), unfinished: run }] : [])),
    ...runnableCuts.toReversed().map((cut) => ({ ...choiceOf(cut), notRun: cut })),
  ];
  const latest = options.filter(
    ({ cut }, index) => options.findIndex((other) => other.cut === cut) === index,
  );
  return [...latest, ...stored.filter(({ run }) => run), HYPOTHETICAL];
}

export function chooseOption(options: Option[], address: URLSearchParams): Option {
  const [runId, cutId] = [address.get("run"), address.get("cut")];
  const ofRun = options.find(({ stored, unfinished }) => (stored ?? unfinished)?.id === runId);
  // A run that is not among the options is one of the prior alone.
  const wanted = runId ? NO_CUT : cutId;
  return ofRun ?? options.find(({ cut }) => cut === wanted) ?? options[0] ?? HYPOTHETICAL;
}
