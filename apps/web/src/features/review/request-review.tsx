"use client";

import { ROLE_LABELS } from "@priorwork/domain/access";
import type { VersionChange } from "@priorwork/domain/compare";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextareaField } from "@/ui/form-fields";
import { Notice } from "@/ui/status";
import type { TargetPlace } from "../shell/paths";
import { ChangeList } from "./change-list";
import { PeopleField, peopleIn, withPeople } from "./people-field";
import type { Review } from "./types";

type RequestProps = {
  place: TargetPlace;
  number: number;
  review: Pick<Review, "candidates" | "policy" | "amends" | "whyNot" | "isBlind">;
  /** Since the version that it amends. */
  changes: VersionChange[];
};

export function RequestReview({ place, number, review, changes }: RequestProps) {
  const { candidates, policy, amends, whyNot, isBlind } = review;
  const alone = whyNot.lockAlone === null;
  const people = candidates.map(({ userId, name, role, contributed, obligatory }) => ({
    userId,
    name,
    disabled: contributed || obligatory,
    hint: `${ROLE_LABELS[role].label}${
      contributed
        ? ". Changed what this version pins, and so cannot approve it."
        : obligatory
          ? ". Must approve."
          : ""
    }`,
  }));
  const suggested = candidates.filter((person) => person.suggested).map(({ userId }) => userId);
  return (
    <ConfirmDialog
      trigger={<Button variant="primary">{alone ? "Lock it alone" : "Request review"}</Button>}
      title={alone ? `Lock version ${number} alone` : `Request review of version ${number}`}
      description={
        alone
          ? "Nobody else in this project can review it. Your own signature then locks it, and its label says that it was not independently reviewed."
          : "The approvers are fixed now. The version is locked when the last of them has signed."
      }
      confirm={alone ? "Go on to sign" : "Send the request"}
      initial={withPeople(suggested)}
      submit={async (values) => {
        const approverIds = alone ? [] : peopleIn(values);
        await api.review.request.mutate({ ...place, number, approverIds, reason: values.reason });
      }}
    >
      {!alone && <PeopleField legend={`Who must approve (at least ${policy.approvals})`} people={people} />}
      {amends !== null && (
        <>
          <Notice title={`This ${isBlind ? "amends" : "departs from"} version ${amends}, which is locked`}>
            <ChangeList changes={changes} />
          </Notice>
          <TextareaField
            name="reason"
            label={isBlind ? "Reason for the amendment" : "Reason for the change"}
            hint={isBlind && "It becomes part of the label."}
          />
        </>
      )}
      {!isBlind && (
        <Notice tone="warning">The project is unblinded, so approval leaves this version post hoc.</Notice>
      )}
    </ConfirmDialog>
  );
}
