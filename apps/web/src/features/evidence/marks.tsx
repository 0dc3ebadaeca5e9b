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

export const STEPS_EDITED = "Its steps were edited after the decision. Models use the steps as decided.";

export function StandingBadge({
  standing: { status },
  stepsEdited,
}: {
  standing: Standing;
  stepsEdited?: boolean;
}) {
  return (
    <>
      <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>{" "}
      {stepsEdited && <Badge tone="warning">Steps edited</Badge>}
    </>
  );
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
type Finding = { verdict?: Verdict | null; step?: number | null };

const markOf = ({ verdict, step }: Finding) => (typeof step === "number" ? "resolved" : (verdict ?? "none"));

export const verdictInWords = (finding: Finding) =>
  MARKS[markOf(finding)].word + (typeof finding.step === "number" ? ` ${finding.step + 1}` : "");

export function VerdictMark(finding: Finding) {
  const { Icon } = MARKS[markOf(finding)];
  return (
    <span className={styles.verdict} data-verdict={markOf(finding)}>
      <Icon aria-hidden />
      {verdictInWords(finding)}
    </span>
  );
}
