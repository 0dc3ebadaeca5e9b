import { decisionMap } from "@priorwork/stats";
import { answer } from "../editor/answer";
import type { MapRequest } from "./workers";

addEventListener("message", ({ data: { analysis, x, y } }: MessageEvent<MapRequest>) =>
  postMessage(answer(() => decisionMap(analysis, x, y))),
);
