"use client";

import { ROLE_LABELS } from "@priorwork/domain/access";
import { policyInput } from "@priorwork/domain/review";
import type { RouterOutputs } from "@/server/router";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { inList } from "@priorwork/domain/wording";
import { PeopleField, peopleIn, withPeople } from "./people-field";

type PolicyProps = { projectId: string; policy: RouterOutputs["review"]["policy"]; mayChange: boolean };

export function PolicyPanel({
  projectId,
  policy: { approvals, approverIds, candidates, hash },
  mayChange,
}: PolicyProps) {
  const named = candidates.filter(({ userId }) => approverIds.includes(userId));
  const change = (
    <ConfirmDialog
      trigger={<Button size="sm">Change</Button>}
      title="Who must approve"
      description="It applies to later requests. A review that is under way keeps its approvers."
      confirm="Save the policy"
      initial={{
        seenHash: hash,
        approvals: String(approvals),
        ...withPeople(named.map(({ userId }) => userId)),
      }}
      submit={async (values) => {
        const policy = { projectId, approvals: Number(values.approvals), approverIds: peopleIn(values) };
        await api.review.setPolicy.mutate(checked(policyInput, { ...policy, seenHash: values.seenHash }));
      }}
    >
      <TextField name="approvals" label="Approvals needed" inputMode="numeric" />
      <PeopleField
        legend="Always among the approvers"
        people={candidates.map(({ userId, name, role }) => ({ userId, name, hint: ROLE_LABELS[role].label }))}
      />
    </ConfirmDialog>
  );
  return (
    <Panel aria-label="Who must approve" title="Who must approve" actions={mayChange && change}>
      <p>
        {approvals === 1 ? "One reviewer or lead" : `${approvals} reviewers or leads`} who did not change the
        version
        {named.length > 0 && `, always including ${inList(named.map(({ name }) => name))}`}.
      </p>
      <Muted>Someone with nobody to review their work can lock it alone, and its label says so.</Muted>
    </Panel>
  );
}
