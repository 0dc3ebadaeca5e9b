import { designFile } from "@priorwork/domain/design";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import type { Computer } from "../editor/worker-queue";
import type { TargetPlace } from "../shell/paths";
import type { Work } from "./use-evaluated";

const POLL_MS = 600;

/** Stands in for a Web Worker where the design needs participants' rows, which never reach a browser. */
export function serverComputer({ projectId, targetId }: TargetPlace): Computer {
  const events = new EventTarget();
  const send = (data: object) => events.dispatchEvent(new MessageEvent("message", { data }));
  const inputOf = ({ subject, solve, curves }: Work) => ({
    projectId,
    targetId,
    sourceIds: subject.plan.sourceIds,
    file: designFile(subject, solve),
    curves,
  });
  let pending: Work | undefined;
  let timer: ReturnType<typeof setTimeout>;

  async function poll(work: Work) {
    const { answer, progress } = await api.cohorts.design
      .mutate(inputOf(work))
      .catch((error: unknown) => ({ answer: { reason: problemsOf(error)[0]!.message }, progress: 1 }));
    if (work !== pending) return;
    if (answer) pending = undefined;
    else timer = setTimeout(() => void poll(work), POLL_MS);
    if (!answer) send({ progress });
    else
      send(
        answer.reason === undefined
          ? { value: answer.design }
          : { problems: [{ field: "", message: answer.reason }] },
      );
  }

  return {
    addEventListener: events.addEventListener.bind(events),
    postMessage(work: Work) {
      pending = work;
      // Settings that are still being typed start no job.
      timer = setTimeout(() => void poll(work), POLL_MS);
    },
    terminate() {
      clearTimeout(timer);
      // A job that is not stopped only runs to its end.
      if (pending) void api.cohorts.design.mutate({ ...inputOf(pending), stop: true }).catch(() => {});
      pending = undefined;
    },
  };
}
