"use client";

import { CloudOff } from "lucide-react";
import { Dialog } from "radix-ui";
import { Button } from "@/ui/button";
import { HoldPage } from "@/ui/hold-page";
import { Row } from "@/ui/layout";
import styles from "./live.module.css";

const ENDINGS = {
  signedOut: {
    title: "You have been signed out",
    text: "Your session has ended. Sign in again in another tab, and this page will return with anything that you had typed.",
    action: "Sign in again",
    act: () => void open("/sign-in"),
  },
  removed: {
    title: "You are no longer a member of this project",
    text: "What you saved stays in its record. If this is a mistake, ask the project's lead to invite you again.",
    action: "Go to your projects",
    act: () => location.assign("/"),
  },
};

/** A dialog, so that it also covers and disables any other that was open. */
export function AccessEnded({ cause }: { cause: keyof typeof ENDINGS }) {
  const { title, text, action, act } = ENDINGS[cause];
  return (
    <Dialog.Root open>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.cover}>
          <Dialog.Content className={styles.ending} role="alertdialog">
            <HoldPage />
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description>{text}</Dialog.Description>
            <Row>
              <Button variant="primary" onClick={act}>
                {action}
              </Button>
            </Row>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function Offline() {
  return (
    <output className={styles.offline}>
      {/* A refresh that a proxy refuses makes Next reload the page, which would lose what was typed. */}
      <HoldPage />
      <CloudOff aria-hidden />
      Reconnecting. This page may be out of date.
    </output>
  );
}
