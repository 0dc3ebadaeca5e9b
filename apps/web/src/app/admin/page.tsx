import { AccountActions, InviteAccount } from "@/features/admin/account-actions";
import { OpenInvitations } from "@/features/invitations/open-invitations";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";
import { listAddress, type Search } from "@/ui/list-address";
import { ListSearch } from "@/ui/list-search";
import { Pager } from "@/ui/pager";
import { Panel } from "@/ui/panel";
import { Badge, EmptyState } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";

export const metadata = { title: "Administration" };

export default async function Administration({ searchParams }: { searchParams: Promise<Search> }) {
  const actor = await requireActor();
  const { find, page, hrefOf } = listAddress(await searchParams);
  const { accounts, paging, invitations } = await orNotFound(
    serverCaller().admin.accounts({ find, page: page() }),
  );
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
        <Panel
          title="Accounts"
          actions={
            (find !== "" || paging.total > paging.size) && <ListSearch label="Name or address" find={find} />
          }
          flush
        >
          <ListTable label="Accounts" columns={["Name", "Status", "Created"]} actions>
            {accounts.map(
              ({ id, name, email, isAdministrator, createdAt, deactivatedAt, secondFactor, identity }) => (
                <tr key={id}>
                  <th scope="row" style={{ minWidth: "13rem" }}>
                    {name}
                    <small>{email}</small>
                  </th>
                  <td>
                    <Row gap={1}>
                      {deactivatedAt ? <Badge tone="warning">Deactivated</Badge> : <Badge>Active</Badge>}
                      {isAdministrator && <Badge tone="accent">Administrator</Badge>}
                      {secondFactor?.isOn && <Badge>One-time codes</Badge>}
                      {identity && <Badge>Identity provider</Badge>}
                    </Row>
                  </td>
                  <td data-fit>{formatDay(createdAt)}</td>
                  <td data-fit>
                    {id !== actor.id && (
                      <AccountActions
                        userId={id}
                        name={name}
                        active={!deactivatedAt}
                        hasCodes={secondFactor?.isOn ?? false}
                      />
                    )}
                  </td>
                </tr>
              ),
            )}
          </ListTable>
          {accounts.length === 0 && (
            <EmptyState title="No account matches">Try fewer letters, or none to see them all.</EmptyState>
          )}
          <Pager of="accounts" {...paging} hrefOf={hrefOf()} />
        </Panel>
        <OpenInvitations invitations={invitations} />
      </Page>
    </>
  );
}
