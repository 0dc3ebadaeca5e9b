"use client";

import { ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Button } from "@/ui/button";
import { Link } from "@/ui/link";
import styles from "./shell.module.css";
import { signOutTo } from "../auth/session";

type AccountMenuProps = { name: string; email: string; isAdministrator: boolean };

export function AccountMenu({ name, email, isAdministrator }: AccountMenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button variant="ghost" aria-label={`Account menu of ${name}`}>
          <span className={styles.person}>{name}</span>
          <ChevronDown aria-hidden />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4}>
        <DropdownMenu.Label className={styles.email}>{email}</DropdownMenu.Label>
        <DropdownMenu.Item asChild>
          <Link href="/account">Account</Link>
        </DropdownMenu.Item>
        <DropdownMenu.Item asChild>
          <Link href="/help">Glossary</Link>
        </DropdownMenu.Item>
        {isAdministrator && (
          <DropdownMenu.Item asChild>
            <Link href="/admin">Administration</Link>
          </DropdownMenu.Item>
        )}
        <DropdownMenu.Item onSelect={() => void signOutTo("/sign-in")}>Sign out</DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
