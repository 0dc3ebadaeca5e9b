"use client";

import { ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Button } from "@/ui/button";
import { Menu, MenuLink } from "./menu";
import styles from "./shell.module.css";
import { signOutTo } from "../auth/session";

type AccountMenuProps = { name: string; email: string; isAdministrator: boolean };

export function AccountMenu({ name, email, isAdministrator }: AccountMenuProps) {
  return (
    <Menu
      trigger={
        <Button variant="ghost" aria-label={`Account menu of ${name}`}>
          <span className={styles.person}>{name}</span>
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <DropdownMenu.Label className={styles.email}>{email}</DropdownMenu.Label>
      <MenuLink href="/account">Account</MenuLink>
      <MenuLink href="/calculator">Calculator</MenuLink>
      <MenuLink href="/help">Glossary</MenuLink>
      {isAdministrator && <MenuLink href="/admin">Administration</MenuLink>}
      <DropdownMenu.Item onSelect={() => void signOutTo("/sign-in")}>Sign out</DropdownMenu.Item>
    </Menu>
  );
}
