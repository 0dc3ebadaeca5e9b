import { fit } from "@priorwork/stats";
import { answer } from "./answer";
import type { FitTask } from "./use-fit";

addEventListener("message", ({ data }: MessageEvent<FitTask>) =>
  postMessage(answer(() => fit(data.analysis, { curves: data.isPartial ? "densities" : true }))),
);
