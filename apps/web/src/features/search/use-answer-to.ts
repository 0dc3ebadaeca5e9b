import { useEffect, useEffectEvent, useState } from "react";
import { problemsOf } from "@/trpc/problems";

const PAUSE_MS = 120;

/** The server's answer to what is being typed. The last one stays on show until the next arrives. */
export function useAnswerTo<Answer>(find: string, ask: (find: string) => Promise<Answer>) {
  const [last, setLast] = useState<{ find: string; answer?: Answer; failure?: string }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    async function load() {
      const reply = await askNow(find).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ failure: problemsOf(error)[0]?.message }),
      );
      if (isWanted) setLast({ find, ...reply });
    }
    const timer = setTimeout(() => void load(), find === "" ? 0 : PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [find]);
  return { answer: last?.answer, failure: last?.failure, isWaiting: last?.find !== find };
}
