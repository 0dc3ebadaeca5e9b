import type { MouseEvent } from "react";

/** For a group whose buttons can remove themselves: the focus then goes to its first match of `selector`. */
export const keepFocusOn =
  (selector: string) =>
  ({ currentTarget, target }: MouseEvent<HTMLElement>) =>
    requestAnimationFrame(() => {
      const isLost =
        target instanceof Node && !target.isConnected && document.activeElement === document.body;
      if (isLost) currentTarget.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    });
