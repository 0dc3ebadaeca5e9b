import { useSyncExternalStore } from "react";

const KEY = "priorwork-percent";

function subscribe(listener: () => void) {
  addEventListener(KEY, listener);
  return () => removeEventListener(KEY, listener);
}

function choose(percent: boolean) {
  localStorage.setItem(KEY, String(percent));
  dispatchEvent(new Event(KEY));
}

/** Whether risks are shown and typed in percent. Once that is chosen anywhere, it holds for every screen in this browser. */
export function usePercent(unlessChosen: boolean): [boolean, (percent: boolean) => void] {
  const chosen = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(KEY),
    () => null,
  );
  return [chosen === null ? unlessChosen : chosen === "true", choose];
}
