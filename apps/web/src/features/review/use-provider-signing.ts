"use client";

import { visitPath } from "@priorwork/domain/accounts";
import { useRef, useState } from "react";
import { api } from "@/trpc/client";
import { InputProblems, problemsOf } from "@/trpc/problems";
import type { FormOptions, FormValues } from "@/ui/use-form";

const POLL_MS = 500;

type Submit = FormOptions<FormValues>["submit"];
export type Waiting = { open: () => void; stop: () => void };

/**
 * Signs by way of the identity provider, in a second window, so that the form stays as it was typed. That window
 * cannot speak to this one, which asks the server instead. `waiting` is there for as long as it does.
 */
export function useProviderSigning(submit: Submit) {
  const [waiting, setWaiting] = useState<Waiting>();
  const latest = useRef<AbortController>(undefined);
  const [stop] = useState(() => () => latest.current?.abort());

  async function sign(values: FormValues) {
    const { signal } = (latest.current = new AbortController());
    const visitId = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const send = () => submit({ ...values, visitId });
    try {
      return await send();
    } catch (error) {
      if (signal.aborted || !problemsOf(error).some(({ field }) => field === "visitId")) throw error;
    }

    const open = () => void window.open(visitPath(visitId), visitId, "popup,width=560,height=720");
    open();
    setWaiting({ open, stop });
    try {
      for (;;) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        const { isConfirmed } = await api.provider.visit.query({ visitId });
        if (signal.aborted) throw new InputProblems([{ field: "", message: "Nothing was signed." }]);
        if (isConfirmed) return await send();
      }
    } finally {
      setWaiting(undefined);
    }
  }

  return { sign, waiting, stop };
}
