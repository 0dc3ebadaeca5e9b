import { fit, sharingInTurn } from "@priorwork/stats";
import { answer } from "./answer";
import type { FitTask } from "./use-fit";

// A slider changes one setting, so most of each fit is the last one's.
const sharing = sharingInTurn();

addEventListener("message", ({ data: { analysis, isPartial } }: MessageEvent<FitTask>) => {
  const options = isPartial ? ({ curves: "densities", sketch: true } as const) : { curves: true };
  postMessage(answer(() => sharing(() => fit(analysis, options))));
});
