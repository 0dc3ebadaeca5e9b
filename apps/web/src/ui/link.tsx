"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps } from "react";
import styles from "./link.module.css";

function Progress() {
  return useLinkStatus().pending && <span className={styles.progress} data-loading aria-hidden />;
}

/** The page on show stays until the next is ready, with a bar along the top if that takes a moment. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>) {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <Progress />
    </NextLink>
  );
}
