import { UNREPRODUCED } from "@priorwork/domain/bundles";
import type { ComponentProps, ReactNode } from "react";
import { Page, PageHeader } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { AppBar } from "../shell/app-bar";
import styles from "./bundles.module.css";
import type { Imported } from "./types";

type ImportedPageProps = ComponentProps<typeof PageHeader> & {
  origin: Imported["origin"];
  width?: "full";
  children: ReactNode;
};

/** Every page of an imported record says first whose word it is. */
export function ImportedPage({
  origin: { fingerprint, isOwnKey, isReproduced },
  width,
  children,
  ...header
}: ImportedPageProps) {
  return (
    <div className={styles.record}>
      <AppBar />
      <Page width={width}>
        <PageHeader {...header} />
        <Notice
          tone={isOwnKey ? "accent" : "warning"}
          title={`Imported, read-only record, signed with ${isOwnKey ? "this server's own key" : "another server's key"}`}
        >
          {isOwnKey
            ? "It is a copy of a project as it stood at the export."
            : "Its labels, names and signatures are that server's word, and no account here gave them. Ask its operator whether this is the key."}{" "}
          Fingerprint: <code>{fingerprint}</code>
        </Notice>
        {!isReproduced && (
          <Notice tone="warning" title="Intact, but not reproduced">
            {UNREPRODUCED}
          </Notice>
        )}
        {children}
      </Page>
    </div>
  );
}
