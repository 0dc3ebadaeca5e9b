import { versionChanges } from "@priorwork/domain/compare";
import { MEANING_LABELS } from "@priorwork/domain/review";
import { CircleCheck, CircleDashed } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { GapList } from "../documents/gap-list";
import { reviewPath, targetPath } from "../shell/paths";
import { Checklist } from "./checklist";
import { FocusOnChange } from "./focus-on-change";
import { RequestReview } from "./request-review";
import styles from "./review.module.css";
import { Signatures } from "./signatures";
import { StateBadge } from "./state-badge";
import type { Review, UnderReview, Version } from "./types";

function Approvers({ request: { by, at, approvers } }: { request: NonNullable<Review["request"]> }) {
  return (
    <>
      <ul className={styles.checklist} aria-label="Approvers">
        {approvers.map(({ userId, name, verdict, canSign }) => (
          <li key={userId} data-done={verdict === "approval"}>
            {verdict === "approval" ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
            {name}:{" "}
            {verdict
              ? MEANING_LABELS[verdict].toLowerCase()
              : canSign
                ? "has yet to sign"
                : "can no longer sign"}
          </li>
        ))}
      </ul>
      <Muted>
        Requested by {by}, <Time at={at} />.
      </Muted>
    </>
  );
}

/** `amended` is the locked version that this one would amend. */
export function ApprovalPanel({ amended, ...under }: UnderReview & { amended?: Version }) {
  const { place, version, review } = under;
  const { number, permissions } = version;
  const { state, request, whyNot, isBlind, candidates, policy, amends } = review;
  const isOpen = state !== "locked" && state !== "replaced";
  // Someone who began alone can ask again only once there is somebody to ask.
  const mayRequest = !whyNot.request && !(request?.alone && !whyNot.lockAlone);
  const isApprover = request?.approvers.some(({ isMe }) => isMe);
  const latest = version.versions[0]?.number;
  const needsVersion =
    state === "changesRequested" || review.blockers.some(({ kind }) => kind === "rationale");
  return (
    <Panel
      id="approval"
      aria-label="Approval"
      title="Approval"
      actions={
        <FocusOnChange of={request?.at.getTime()}>
          <StateBadge state={state} />
        </FocusOnChange>
      }
    >
      {request && <Approvers request={request} />}
      {isOpen && <Checklist {...under} />}
      {isOpen && review.gaps.length > 0 && (
        <div className={styles.part}>
          <h3>Gaps that do not block approval</h3>
          <GapList place={place} gaps={review.gaps} label="Gaps that do not block approval" />
        </div>
      )}
      {mayRequest && (
        <RequestReview
          {...{ place, number }}
          review={{ candidates, policy, amends, whyNot, isBlind }}
          changes={amended ? versionChanges(amended, version) : []}
        />
      )}
      {isOpen && !mayRequest && !isApprover && <Muted>{request ? whyNot.approve : whyNot.request}</Muted>}
      {number === latest && needsVersion && permissions.edit && (
        <ButtonLink href={targetPath(place, "analysis")}>Change the draft</ButtonLink>
      )}
      {number !== latest && <Link href={reviewPath(place, latest)}>Version {latest} is the latest</Link>}
      <Signatures
        projectId={place.projectId}
        of={`version ${number}`}
        signatures={review.signatures}
        stake={
          state !== "locked"
            ? undefined
            : isBlind
              ? "The version will no longer be locked."
              : "If this is the plan in force, its results become post hoc for good."
        }
      />
    </Panel>
  );
}
