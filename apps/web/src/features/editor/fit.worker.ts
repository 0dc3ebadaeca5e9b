import { fit } from "@priorwork/stats";
import { answer } from "./answer";
import type { FitRequest } from "./use-fit";

addEventListener("message", ({ data }: MessageEvent<FitRequest>) =>
  postMessage(answer(() => fit(data.analysis, { curves: true }))),
);
