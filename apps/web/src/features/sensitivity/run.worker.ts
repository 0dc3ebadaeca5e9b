import { computeRun } from "@priorwork/domain/runs";
import { answer } from "../editor/answer";
import type { Figures, Subject } from "./subject";

function figuresOf(subject: Subject): Figures {
  const { result, summary, curves } = computeRun(subject);
  return { result, summary, curves };
}

addEventListener("message", ({ data }: MessageEvent<Subject>) => postMessage(answer(() => figuresOf(data))));
