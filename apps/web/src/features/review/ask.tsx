import { countOf } from "@priorwork/data/steps";
import { LABEL_NAMES } from "@priorwork/domain/labels";
import { Help } from "@/ui/help";
import { Stack } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/status";
import { reviewPath } from "../shell/paths";
import { Reason } from "./item-row";
import type { UnderReview } from "./types";

/** What is wanted of the reader, and what was wanted of the plan. */
export function Ask({ place, version, review }: UnderReview) {
  const { state, request, items, labelIfLocked, objections, signatures } = review;
  const latest = version.versions[0]?.number;
  const label = LABEL_NAMES[labelIfLocked.kind];
  const mine = request?.approvers.find(({ isMe }) => isMe);
  const isAsked = request && !request.alone && mine?.canSign && !mine.verdict && state !== "replaced";
  const left = items.filter(({ tickedByMe }) => !tickedByMe).length;
  const standing =
    state === "changesRequested"
      ? request?.approvers.filter(({ verdict }) => verdict === "changesRequested")
      : [];
  const earlier =
    (state === "inReview" || state === "notRequested") &&
    objections.map(({ userId, name, isMe, version: on, comment }) => (
      <div key={userId}>
        On version {on}, {isMe ? "you" : name} asked for changes: <Reason text={comment} />
      </div>
    ));
  return (
    <>
      {version.number !== latest && state !== "locked" && (
        <Notice
          title="There is a later version"
          action={<Link href={reviewPath(place, latest)}>Open version {latest}</Link>}
        />
      )}
      {standing?.map(({ userId, name, isMe }) => (
        <Notice key={userId} tone="warning" title={`${isMe ? "You" : name} requested changes`}>
          <Reason text={signatures.findLast(({ signerId }) => signerId === userId)?.comment ?? ""} />
        </Notice>
      ))}
      {isAsked ? (
        <Notice tone="accent" title={`${request.by} asks you to approve this plan`}>
          <Stack gap={2}>
            <p>
              Judge whether what it assumes is clinically reasonable.{" "}
              {left > 0 &&
                `Mark ${left < items.length ? "what is new" : "each part"} below as reviewed (${countOf(left, "item")}), then sign. `}
              You can ask a question or request changes at any point. The last approval locks the plan as “
              {label}”. <Help on={label} />
            </p>
            {earlier}
          </Stack>
        </Notice>
      ) : (
        earlier &&
        earlier.length > 0 && (
          <Notice>
            <Stack gap={2}>{earlier}</Stack>
          </Notice>
        )
      )}
    </>
  );
}
