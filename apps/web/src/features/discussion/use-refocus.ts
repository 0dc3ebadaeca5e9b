import { useRef } from "react";

/** For a button that a text box stood in for: after `refocus`, it takes the focus as it comes back. */
export function useRefocus() {
  const isDue = useRef(false);
  function ref(button: HTMLButtonElement | null) {
    if (!button || !isDue.current) return;
    isDue.current = false;
    button.focus();
  }
  return [ref, () => void (isDue.current = true)] as const;
}
