import { type RefObject, useState } from "react";

export const COPY_REFUSED = "The browser would not copy it. It is selected: copy it by hand.";

/** `copied` says how the last attempt to copy this text ended. `field` shows the text, and is selected. */
export function useCopy(text: string, field: RefObject<{ select(): void } | null>) {
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, copied: true });
    } catch {
      setAttempt({ text, copied: false });
    }
  }

  return { copied: attempt?.text === text ? attempt.copied : undefined, copy: () => void copy() };
}
