"use client";

import { useEffect } from "react";

let holders = 0;
const postponed = new Set<() => void>();

/** Keeps colleagues' changes from refreshing the page, for as long as someone acts on what it shows. */
export function useHoldPage(active = true): void {
  useEffect(() => {
    if (!active) return undefined;
    holders++;
    return () => {
      holders--;
      const due = [...postponed];
      postponed.clear();
      // Another holder may be mounting in the same commit.
      for (const refresh of due) queueMicrotask(() => whenPageIsFree(refresh));
    };
  }, [active]);
}

/** Runs `refresh` now, or once when the last hold ends. */
export function whenPageIsFree(refresh: () => void): void {
  if (holders > 0) postponed.add(refresh);
  else refresh();
}

export function HoldPage() {
  useHoldPage();
  return null;
}
