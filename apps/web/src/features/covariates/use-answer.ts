import type { Answer } from "@priorwork/domain/cohorts";
import { useEffect, useEffectEvent, useState } from "react";
import { problemsOf } from "@/trpc/problems";

/** A slider's way to its value is neither computed nor logged. */
const REST_MS = 600;
export const POLL_MS = 400;

type Question<Figures> = {
  /** Equal for questions that have one answer. */
  key: string;
  /** `null` while the server is at work. */
  ask: () => Promise<Answer<Figures> | null>;
};

type State<Figures> = { figures?: Figures; key?: string; reason?: string };

/** The last figures that the server gave, and why it could not answer the latest question, if so. */
export function useAnswer<Figures>(question: Question<Figures> | undefined) {
  const key = question?.key;
  const [state, setState] = useState<State<Figures>>({});
  const [attempt, setAttempt] = useState(0);
  const latest = useEffectEvent(() => ({ ask: question?.ask, isFirst: state.key === undefined }));

  useEffect(() => {
    const { ask, isFirst } = latest();
    if (!ask) return;
    let isWanted = true;
    let timer = setTimeout(() => void poll(ask), isFirst ? 0 : REST_MS);
    async function poll(again: Question<Figures>["ask"]) {
      const answer = await again().catch((error: unknown) => ({ reason: problemsOf(error)[0]!.message }));
      if (!isWanted) return;
      if (!answer) timer = setTimeout(() => void poll(again), POLL_MS);
      else if (answer.reason === undefined) setState({ key, figures: answer });
      else setState(({ figures }) => ({ key, figures, reason: answer.reason }));
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, attempt]);

  const isAnswered = key === state.key;
  return {
    figures: state.figures,
    reason: isAnswered ? state.reason : undefined,
    isWaiting: key !== undefined && !isAnswered,
    retry: () => {
      setState(({ figures }) => ({ figures }));
      setAttempt(attempt + 1);
    },
  };
}
