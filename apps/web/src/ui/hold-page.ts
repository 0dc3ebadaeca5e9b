"use client";

import { useEffect, useSyncExternalStore } from "react";

const holders = new Set<object>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function announce() {
  for (const listener of listeners) listener();
}

/** Keeps colleagues' changes from refreshing the page, for as long as someone acts on what it shows. */
export function useHoldPage(active = true): void {
  useEffect(() => {
    if (!active) return undefined;
    const holder = {};
    holders.add(holder);
    announce();
    return () => {
      holders.delete(holder);
      announce();
    };
  }, [active]);
}

export const useIsPageHeld = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => holders.size > 0,
    () => false,
  );
