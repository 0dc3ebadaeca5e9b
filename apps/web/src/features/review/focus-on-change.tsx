"use client";

import { type ComponentProps, useEffect, useRef } from "react";

/** A status that takes the focus when `of` changes, since the button that changed it is gone. */
export function FocusOnChange({ of, ...props }: ComponentProps<"output"> & { of: unknown }) {
  const status = useRef<HTMLOutputElement>(null);
  const shown = useRef(of);
  useEffect(() => {
    if (shown.current !== of) status.current?.focus();
    shown.current = of;
  }, [of]);
  return <output ref={status} tabIndex={-1} {...props} />;
}
