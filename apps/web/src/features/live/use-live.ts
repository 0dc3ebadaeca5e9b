"use client";

import { type AuditEvent, isLook, type News, showsOnPages } from "@priorwork/domain/audit";
import { useEffect, useEffectEvent } from "react";

type EventType = AuditEvent["type"];

type Interest = {
  /** Hears of the reader's other projects. */
  onElsewhere?: () => void;
  /** Also hear of views and downloads. The listener must not cause one. */
  looks?: boolean;
  /** The listener shows these itself, so they need no refresh of the page. */
  handles?: EventType[];
};

const listeners = new Set<(news: News) => EventType[]>();

/** Calls `onChange` when the project changes, for a component that fetches its own data. */
export function useLive(onChange: (types: EventType[]) => void, interest: Interest = {}): void {
  const hear = useEffectEvent(({ types, elsewhere }: News) => {
    const wanted = types.filter((type) => interest.looks || !isLook(type));
    if (wanted.length > 0) onChange(wanted);
    if (elsewhere) interest.onElsewhere?.();
    return interest.handles ?? [];
  });
  useEffect(() => {
    const listener = (news: News) => hear(news);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

/** Tells every listener, and gives the changes that none of them shows itself. */
export function spread(news: News): EventType[] {
  const handled = [...listeners].flatMap((listener) => listener(news));
  return news.types.filter((type) => showsOnPages(type) && !handled.includes(type));
}
