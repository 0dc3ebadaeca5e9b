"use client";

import { type Label, LABEL_NAMES, type LabelKind } from "@priorwork/domain/labels";
import { Lock } from "lucide-react";
import { Popover } from "radix-ui";
import overlay from "@/ui/overlay.module.css";
import { Badge, type Tone } from "@/ui/status";
import styles from "./labels.module.css";
import { isPlanned } from "./wording";

const TONES: Record<LabelKind, Tone> = {
  draft: "neutral",
  prespecified: "success",
  amended: "accent",
  superseded: "neutral",
  postHoc: "warning",
};

type LabelBadgeProps = {
  label: Label;
  /** Writes the reason out. Otherwise a press shows it, and an asterisk says that it holds a qualifier. */
  explained?: boolean;
  /** For a narrow column. */
  brief?: boolean;
};

export function LabelBadge({ label, explained, brief }: LabelBadgeProps) {
  const { kind, reason, qualifiers } = label;
  const name = LABEL_NAMES[kind];
  const badge = (
    <Badge tone={TONES[kind]}>
      {isPlanned(label) && !brief && <Lock aria-hidden />}
      <span data-export="text">
        {brief && kind === "amended" ? "Amended" : name}
        {!explained && qualifiers.length > 0 && "*"}
      </span>
    </Badge>
  );
  if (explained) {
    return (
      <span className={styles.explained}>
        {badge} <span data-export="text">{reason}</span>
      </span>
    );
  }
  return (
    <Popover.Root>
      <Popover.Trigger className={styles.trigger} title={reason} data-small-target>
        {badge}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className={overlay.popover} aria-label={name} sideOffset={4} collisionPadding={12}>
          {reason}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
