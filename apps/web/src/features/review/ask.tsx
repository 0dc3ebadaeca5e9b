import { LABEL_NAMES } from "@priorwork/domain/labels";
import { ButtonLink } from "@/ui/button";
import { Help } from "@/ui/help";
import { Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { reviewPath, targetPath } from "../shell/paths";
import { OpenThreads } from "./open-threads";
import styles from "./review.module.css";
import type { Review, UnderReview } from "./types";

const Objections = ({ of }: { of: Review["objections"] }) =>
  of.map(({ userId, name, isMe, version, comment }) => (
    <p key={userId} className={styles.quote}>
      On version {version}, {isMe ? "you" : name} asked for changes: “{comment}”
    </p>
  ));

function Task({ version, review, by }: UnderReview & { by: string }) {
  const { labelIfLocked, objections, blockers } = review;
  const label = LABEL_NAMES[labelIfLocked.kind];
  return (
    <Notice tone="accent" title={`${by} asks you to approve this plan`}>
      <Stack gap={2}>
        <p>
          Judge whether what it assumes is clinically reasonable. Mark each item below as reviewed, then sign.
          You can ask a question or request changes at any point. The last approval locks the plan as “{label}
          ”. <Help on={label} />
        </p>
        <Objections of={objections} />
        {objections.length > 0 && blockers.some(({ kind }) => kind === "threads") && (
          <div className={styles.narrowOnly}>
            <Row>
              Still to be resolved: <OpenThreads version={version} />
            </Row>
          </div>
        )}
      </Stack>
    </Notice>
  );
}

/** What is wanted of the reader, or else of the plan. */
export function Ask(under: UnderReview) {
  const { place, version, review } = under;
  const { state, request, objections } = review;
  const latest = version.versions[0]?.number;
  const isLatest = version.number === latest;
  const mine = request?.approvers.find(({ isMe }) => isMe);
  const isAsked = request && !request.alone && mine?.canSign && !mine.verdict && state !== "replaced";
  if (state === "locked") return null;
  return (
    <>
      {!isLatest && (
        <Notice
          title="There is a later version"
          action={<ButtonLink href={reviewPath(place, latest)}>Open version {latest}</ButtonLink>}
        >
          You are reading version {version.number}.
        </Notice>
      )}
      {isAsked ? (
        <Task {...under} by={request.by} />
      ) : (
        objections.length > 0 && (
          <Notice
            tone={state === "changesRequested" ? "warning" : "neutral"}
            action={
              state === "changesRequested" &&
              isLatest &&
              version.permissions.edit && (
                <ButtonLink href={targetPath(place, "analysis")}>Make the changes</ButtonLink>
              )
            }
          >
            <Stack gap={2}>
              <Objections of={objections} />
            </Stack>
          </Notice>
        )
      )}
    </>
  );
}
