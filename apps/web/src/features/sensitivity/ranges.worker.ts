import { variableRanges } from "@priorwork/stats";
import { answer } from "../editor/answer";

addEventListener("message", ({ data }: MessageEvent<unknown>) =>
  postMessage(answer(() => variableRanges(data))),
);
