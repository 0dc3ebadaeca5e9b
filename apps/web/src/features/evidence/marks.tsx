import { type Standing, STATUS_LABELS } from "@priorwork/domain/harmonization";
import type { Verdict } from "@priorwork/domain/records";
import { ArrowLeftRight, Check, CircleQuestionMark, Minus, Split, Wrench, X } from "lucide-react";
import { Badge, type Tone } from "@/ui/status";
import styles from "./evidence.module.css";

const TONES: Record<Standing["status"], Tone> = {
  usable: "success",
  undecided: "warning",
  paused: "warning",
  reopened: "warning",
  excluded: "neutral",
  blocked: "danger",
};

export function StandingBadge({ standing: { status } }: { standing: Standing }) {
  return <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>;
}

const MARKS = {
  matches: { Icon: Check, word: "Matches" },
  reversed: { Icon: ArrowLeftRight, word: "Reversed" },
  breakdown: { Icon: Split, word: "Breakdown" },
  resolved: { Icon: Wrench, word: "Resolved by step" },
  differs: { Icon: X, word: "Differs" },
  unclear: { Icon: CircleQuestionMark, word: "Unclear" },
  none: { Icon: Minus, word: "To check" },
};

/** `step` is the index of the step that resolves a difference. */
export function VerdictMark({ verdict, step }: { verdict?: Verdict | null; step?: number | null }) {
  const isResolved = typeof step === "number";
  const mark = isResolved ? "resolved" : (verdict ?? "none");
  const { Icon, word } = MARKS[mark];
  return (
    <span className={styles.verdict} data-verdict={mark}>
      <Icon aria-hidden />
      {isResolved ? `${word} ${step + 1}` : word}
    </span>
  );
}
