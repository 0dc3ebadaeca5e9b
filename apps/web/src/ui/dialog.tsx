"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { HoldPage } from "./hold-page";
import styles from "./overlay.module.css";

export type DialogProps = {
  title: string;
  description: ReactNode;
  /** The button that opens it, and gets the focus back. */
  trigger?: ReactElement;
  /** For a table. */
  wide?: boolean;
  /** Closes on a press outside it, for one that holds nothing to lose. */
  dismissable?: boolean;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  children: ReactNode;
};

/** A field's help comes before the field, but is not what the dialog was opened for. */
function focusPastHelp(event: Event) {
  if (!(event.target instanceof HTMLElement)) return;
  const [first, ...others] = event.target.querySelectorAll<HTMLElement>(
    ":is(button, input, select, textarea):enabled",
  );
  if (!first?.matches("[data-help]")) return;
  event.preventDefault();
  others.find((control) => !control.matches("[data-help]"))?.focus();
}

export function Dialog({ title, description, trigger, wide, dismissable, children, ...state }: DialogProps) {
  return (
    <Primitive.Root {...state}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className={styles.scrim}>
          {/* A stray click outside must not discard what was typed. */}
          <Primitive.Content
            className={styles.dialog}
            data-wide={wide}
            onOpenAutoFocus={focusPastHelp}
            onInteractOutside={(event) => dismissable || event.preventDefault()}
          >
            <HoldPage />
            <div>
              <Primitive.Title className={styles.title}>{title}</Primitive.Title>
              <Primitive.Description className={styles.description}>{description}</Primitive.Description>
            </div>
            {children}
            <Primitive.Close asChild>
              <Button variant="ghost" size="sm" className={styles.close} aria-label="Close">
                <X aria-hidden />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** A dialog's last row: Cancel, then the button that acts. */
export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className={styles.actions}>
      <Primitive.Close asChild>
        <Button>Cancel</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
