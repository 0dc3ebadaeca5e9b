import { ArrowDown } from "lucide-react";
import { Row } from "@/ui/layout";
import { Threads } from "../discussion/threads";
import styles from "./decision-bar.module.css";
import { FocusOnChange } from "./focus-on-change";
import { SignVersion } from "./sign-version";
import type { Review, UnderReview } from "./types";

function standingInWords({ state, request, whyNot }: Review): string {
  const { verdict } = request?.approvers.find(({ isMe }) => isMe) ?? {};
  if (state === "locked") return "You approved this version, and it is locked.";
  if (state === "replaced") return whyNot.approve ?? "";
  if (verdict === "approval") return "You approved this version. It is locked once the others have.";
  if (verdict === "changesRequested") return "You requested changes, and the author has been told.";
  return whyNot.approve ?? "Ready for your signature.";
}

/** An approver's progress and choices, which stay in view while they read. */
export function DecisionBar({ place, version, review }: UnderReview) {
  const { state, request, items, blockers, whyNot, isBlind, labelIfLocked } = review;
  const mine = request?.approvers.find(({ isMe }) => isMe);
  if (!request || !mine) return null;
  const { number, hash, target } = version;
  const isOpen = !whyNot.approve || !whyNot.requestChanges || (state === "changesRequested" && mine.canSign);
  const isReading = isOpen && !request.alone && mine.verdict !== "approval";
  const done = items.filter(({ tickedByMe }) => tickedByMe).length;
  const next = blockers.find(({ kind }) => kind === "unticked")?.itemKey;
  const signing = {
    place,
    number,
    hash,
    labelIfLocked,
    target: target.definition.name,
    review: { whyNot, isBlind },
  };
  return (
    <section aria-label="Your decision" className={styles.bar} data-open={isOpen}>
      <FocusOnChange of={mine.verdict} className={styles.standing}>
        {isReading && <progress aria-label="Items reviewed" value={done} max={items.length} />}
        {isReading && !mine.verdict && next ? (
          <span>
            {done} of {items.length} reviewed
          </span>
        ) : (
          standingInWords(review)
        )}
      </FocusOnChange>
      <Row>
        {isReading && blockers.length > 0 && (
          <a href={`#${next ?? "approval"}`} className={styles.next}>
            <ArrowDown aria-hidden />
            {next ? "Next item" : "See what is open"}
          </a>
        )}
        <Threads
          subject="field"
          subjectKey="plan"
          name="The plan"
          version={number}
          labelled={isReading ? "Ask a question" : true}
        />
        {!whyNot.requestChanges && <SignVersion {...signing} meaning="changesRequested" />}
        {isOpen && mine.verdict !== "approval" && <SignVersion {...signing} meaning="approval" />}
      </Row>
    </section>
  );
}
