"use client";

import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { CheckboxField, TextField } from "@/ui/form-fields";
import { Row } from "@/ui/layout";
import { LinkDialog } from "../invitations/link-dialog";

export function InviteAccount() {
  return (
    <LinkDialog
      trigger={<Button variant="primary">Invite someone</Button>}
      title="Invite someone"
      description="They get an account and can start projects. To add them to a project as well, invite them from its Members page instead."
      linkLabel="Invitation link"
      issue={({ email = "", isAdministrator }) =>
        api.admin.invite.mutate({ email, isAdministrator: Boolean(isAdministrator) })
      }
    >
      <TextField name="email" label="E-mail address" type="email" />
      <CheckboxField
        name="isAdministrator"
        label="Make them an administrator"
        hint="An administrator manages accounts, and sees a project only as a member of it."
      />
    </LinkDialog>
  );
}

type AccountActionsProps = { userId: string; name: string; active: boolean; hasCodes: boolean };

export function AccountActions({ userId, name, active, hasCodes }: AccountActionsProps) {
  const act = active ? "Deactivate" : "Reactivate";
  return (
    <Row>
      {active && hasCodes && (
        <ConfirmDialog
          trigger={<Button size="sm">Reset codes</Button>}
          title={`Turn off the one-time codes of ${name}?`}
          description="Make sure that it is they who ask. They are signed out everywhere, and can then sign in without a code. The audit trail records it."
          confirm="Turn off their codes"
          danger
          submit={() => api.admin.resetCodes.mutate({ userId })}
        />
      )}
      {active && (
        <LinkDialog
          trigger={<Button size="sm">Reset password</Button>}
          title={`Reset the password of ${name}`}
          description="Whoever opens the link can choose this account's password. The old one works until then. Using it also unlinks any identity provider."
          linkLabel="Password-reset link"
          issue={() => api.admin.issuePasswordReset.mutate({ userId })}
        />
      )}
      <ConfirmDialog
        trigger={<Button size="sm">{act}</Button>}
        title={`${act} ${name}?`}
        description={
          active
            ? "They are signed out everywhere and cannot sign in. Their work and their signatures stay on record."
            : "They can sign in again, with the roles that they had."
        }
        confirm={`${act} account`}
        danger={active}
        submit={() => api.admin.setActive.mutate({ userId, active: !active })}
      />
    </Row>
  );
}
