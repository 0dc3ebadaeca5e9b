import { designFile } from "@priorwork/domain/design";
import { evaluateDesign } from "@priorwork/stats";
import { answer } from "../editor/answer";
import type { Work } from "./use-evaluated";

/** Work that reports its progress is abandoned for a newer request, so quick work reports none. */
const QUIET_MS = 500;
const EVERY_MS = 100;

function evaluate({ subject, solve, ...options }: Work) {
  let next = performance.now() + QUIET_MS;
  function onProgress(progress: number) {
    if (performance.now() < next) return;
    next = performance.now() + EVERY_MS;
    postMessage({ progress });
  }
  return evaluateDesign(designFile(subject, solve), { ...options, onProgress });
}

addEventListener("message", ({ data }: MessageEvent<Work>) => postMessage(answer(() => evaluate(data))));
