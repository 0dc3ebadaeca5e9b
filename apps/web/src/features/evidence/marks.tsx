import { type Standing, STATUS_LABELS } from "@priorwork/domain/harmonization";
import type { Verdict } from "@priorwork/domain/records";
import { ArrowLeftRight, Check, CircleQuestionMark, Minus, Split, X } from "lucide-react";
import { Badge, type Tone } from "@/ui/status";
import styles from "./evidence.module.css";

const TONES: Record<Standing["status"], Tone> = {
  usable: "success",
  undecided: "warning",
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
  differs: { Icon: X, word: "Differs" },
  unclear: { Icon: CircleQuestionMark, word: "Unclear" },
  none: { Icon: Minus, word: "To check" },
};

export function VerdictMark({ verdict, evidence }: { verdict?: Verdict | null; evidence?: string }) {
  const { Icon, word } = MARKS[verdict ?? "none"];
  return (
    <span className={styles.verdict} data-verdict={verdict ?? "none"} title={evidence}>
      <Icon aria-hidden />
      {word}
    </span>
  );
}
