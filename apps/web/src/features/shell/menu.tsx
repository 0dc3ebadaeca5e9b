"use client";

import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Link } from "@/ui/link";
import styles from "./shell.module.css";

export function Menu({ trigger, children }: { trigger: ReactNode; children: ReactNode }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

export function MenuLink({ href, children }: { href: string; children: string }) {
  return (
    <DropdownMenu.Item asChild>
      <Link href={href}>{children}</Link>
    </DropdownMenu.Item>
  );
}
