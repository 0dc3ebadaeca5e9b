"use client";

import { useEffect } from "react";

const QUESTION = "Leave this page? What you have entered is not saved.";

let unsavedForms = 0;

/** For a control that navigates by itself. Asks only if something would be lost. */
export const mayLeave = () => unsavedForms === 0 || confirm(QUESTION);

function leavesPage({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  const link = target instanceof Element ? target.closest("a") : null;
  if (!link || link.target || link.hasAttribute("download") || ctrlKey || metaKey || shiftKey) return false;
  return link.pathname !== location.pathname;
}

/** Asks before a link, the Back button, a reload or a closed tab discards what was typed. */
export function useLeaveWarning(isUnsaved: boolean) {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const ask = (event: Event) => {
      if (!mayLeave()) event.preventDefault();
    };
    unsavedForms++;
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    addEventListener("click", (event) => leavesPage(event) && ask(event), { signal, capture: true });
    window.navigation?.addEventListener(
      "navigate",
      (event) => event.navigationType === "traverse" && event.cancelable && ask(event),
      { signal },
    );
    return () => {
      unsavedForms--;
      listening.abort();
    };
  }, [isUnsaved]);
}
