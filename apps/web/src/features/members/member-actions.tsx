"use client";

import { ROLE_LABELS, ROLES } from "@priorwork/domain/access";
import { UNBLINDING_WARNINGS } from "@priorwork/domain/blinding";
import { changeRoleInput, inviteMemberInput } from "@priorwork/domain/records";
import type { RouterOutputs } from "@/server/router";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { useFormState } from "@/ui/form";
import { CardsField, TextField } from "@/ui/form-fields";
import type { FormValues } from "@/ui/use-form";
import { UnblindingConsent } from "../cuts/unblinding-consent";
import { LinkDialog } from "../invitations/link-dialog";

type Member = RouterOutputs["members"]["list"]["members"][number];

/** Of a former custodian only the server knows, and it answers by asking for the confirmation. */
function RoleChoice({ unblinds }: { unblinds?: boolean }) {
  const { values, problems } = useFormState();
  const asked = unblinds || problems.some(({ field }) => field === "confirmUnblinding");
  return (
    <>
      <CardsField
        name="role"
        label="Role"
        options={ROLES.map((value) => ({ value, ...ROLE_LABELS[value] }))}
      />
      {asked && values.role !== "custodian" && (
        <UnblindingConsent warning={UNBLINDING_WARNINGS.custodianRole} />
      )}
    </>
  );
}

const withConsent = (values: FormValues) => ({
  ...values,
  confirmUnblinding: Boolean(values.confirmUnblinding),
});

export function InviteMember({ projectId }: { projectId: string }) {
  return (
    <LinkDialog
      trigger={<Button variant="primary">Invite a member</Button>}
      title="Invite a member"
      description="You get a link to send them. If they have no account, it creates one."
      linkLabel="Invitation link"
      issue={(values) =>
        api.members.invite.mutate(checked(inviteMemberInput, { projectId, ...withConsent(values) }))
      }
    >
      <TextField name="email" label="E-mail address" type="email" />
      <RoleChoice />
    </LinkDialog>
  );
}

export function ChangeRole({ projectId, member }: { projectId: string; member: Member }) {
  const { userId, name, role, roleChangeUnblinds } = member;
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Change role</Button>}
      title={`Change the role of ${name}`}
      description="The change applies at once."
      confirm="Change role"
      initial={{ role }}
      submit={(values) =>
        api.members.changeRole.mutate(checked(changeRoleInput, { projectId, userId, ...withConsent(values) }))
      }
    >
      <RoleChoice unblinds={roleChangeUnblinds} />
    </ConfirmDialog>
  );
}

export function RemoveMember({ projectId, member: { userId, name } }: { projectId: string; member: Member }) {
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Remove</Button>}
      title={`Remove ${name}?`}
      description="They lose access to this project at once. Their work stays on record."
      confirm="Remove member"
      danger
      submit={() => api.members.remove.mutate({ projectId, userId })}
    />
  );
}

export function LeaveProject({ projectId }: { projectId: string }) {
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Leave</Button>}
      title="Leave this project?"
      description="You will need a new invitation to come back. Your work stays on record."
      confirm="Leave project"
      danger
      submit={async () => {
        await api.members.leave.mutate({ projectId });
        return "/";
      }}
    />
  );
}
