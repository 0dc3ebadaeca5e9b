import { AccountActions, InviteAccount } from "@/features/admin/account-actions";
import { OpenInvitations } from "@/features/invitations/open-invitations";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";

export const metadata = { title: "Administration" };

export default async function Administration() {
  const actor = await requireActor();
  const { accounts, invitations } = await orNotFound(serverCaller().admin.accounts());
  return (
    <>
      <AppBar />
      <Page>
        <PageHeader
          title="Administration"
          description="Who can sign in to this server. Each project's lead decides who sees that project."
          actions={
            <>
              <ButtonLink href="/admin/audit">Audit trail of accounts</ButtonLink>
              <InviteAccount />
            </>
          }
        />
        <Panel title="Accounts" flush>
          <ListTable label="Accounts" columns={["Name", "Status", "Created"]} actions>
            {accounts.map(({ id, name, email, isAdministrator, createdAt, deactivatedAt }) => (
              <tr key={id}>
                <th scope="row">
                  {name}
                  <small>{email}</small>
                </th>
                <td>
                  <Row gap={1}>
                    {deactivatedAt ? <Badge tone="warning">Deactivated</Badge> : <Badge>Active</Badge>}
                    {isAdministrator && <Badge tone="accent">Administrator</Badge>}
                  </Row>
                </td>
                <td data-fit>{formatDay(createdAt)}</td>
                <td data-fit>
                  {id !== actor.id && <AccountActions userId={id} name={name} active={!deactivatedAt} />}
                </td>
              </tr>
            ))}
          </ListTable>
        </Panel>
        <OpenInvitations invitations={invitations} />
      </Page>
    </>
  );
}
