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

const isPercent = () => localStorage.getItem(KEY) !== "false";

/** Whether risks are shown and typed in percent, as in a report. A choice holds for every project in this browser. */
export function usePercent(): [boolean, (percent: boolean) => void] {
  return [useSyncExternalStore(subscribe, isPercent, () => true), choose];
}
