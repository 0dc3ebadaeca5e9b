"use client";

import { type ComponentProps, useEffect, useRef } from "react";

/** A status that takes the focus when `of` changes, if the button that changed it has gone and dropped it. */
export function FocusOnChange({ of, ...props }: ComponentProps<"output"> & { of: unknown }) {
  const status = useRef<HTMLOutputElement>(null);
  const shown = useRef(of);
  useEffect(() => {
    if (shown.current !== of && document.activeElement === document.body)
      status.current?.focus({ preventScroll: true });
    shown.current = of;
  }, [of]);
  return <output ref={status} tabIndex={-1} {...props} />;
}
