"use client";

import { ROLE_LABELS } from "@priorwork/domain/access";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Panel } from "@/ui/panel";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";

type Invitations = RouterOutputs["members"]["list"]["invitations"];

/** Those into one project or, without `projectId`, those for an account alone. */
export function OpenInvitations({
  invitations,
  projectId,
}: {
  invitations: Invitations;
  projectId?: string;
}) {
  if (invitations.length === 0) return null;
  const revoke = (invitationId: string) =>
    projectId
      ? api.members.revokeInvitation.mutate({ projectId, invitationId })
      : api.admin.revokeInvitation.mutate({ invitationId });
  return (
    <Panel title="Open invitations" description="For a lost link, invite the same address again." flush>
      <ListTable label="Open invitations" columns={["Address", "Invited as", "By", "Expires"]} actions>
        {invitations.map(({ id, email, role, makesAdministrator, invitedBy, expiresAt }) => (
          <tr key={id}>
            <th scope="row">{email}</th>
            <td>{role ? ROLE_LABELS[role].label : makesAdministrator ? "Administrator" : "User"}</td>
            <td>{invitedBy}</td>
            <td data-fit>{formatDay(expiresAt)}</td>
            <td data-fit>
              <ConfirmDialog
                trigger={<Button size="sm">Revoke</Button>}
                title="Revoke this invitation?"
                description={`The link for ${email} will stop working.`}
                confirm="Revoke invitation"
                danger
                submit={() => revoke(id)}
              />
            </td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}
