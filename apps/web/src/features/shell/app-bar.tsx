import type { ReactNode } from "react";
import { requireActor } from "@/server/pages";
import { QueryProvider } from "@/trpc/provider";
import { ButtonLink } from "@/ui/button";
import { TopBar } from "@/ui/top-bar";
import { IdleWatch } from "../auth/idle-watch";
import { Bell } from "../notifications/bell";
import { SearchButton } from "../search/search-button";
import { AccountMenu } from "./account-menu";
import styles from "./shell.module.css";

/** The top bar of a signed-in page. */
export async function AppBar({ children }: { children?: ReactNode }) {
  const { id, name, email, isAdministrator } = await requireActor();
  const actions = (
    <>
      <SearchButton />
      <ButtonLink href="/calculator" variant="ghost" className={styles.wideOnly}>
        Calculator
      </ButtonLink>
      <QueryProvider>
        <Bell />
      </QueryProvider>
      <AccountMenu name={name} email={email} isAdministrator={isAdministrator} />
      <IdleWatch accountId={id} />
    </>
  );
  return <TopBar actions={actions}>{children}</TopBar>;
}
