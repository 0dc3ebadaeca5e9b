import { PasswordForm, RevokeSession } from "@/features/account/account-forms";
import { browserName } from "@/features/account/browser-name";
import { NewPasswordField } from "@/features/auth/new-password-field";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";

export const metadata = { title: "Account" };

export default async function Account() {
  const { name, email } = await requireActor();
  const sessions = await orNotFound(serverCaller().account.sessions());
  return (
    <>
      <AppBar />
      <Page width="narrow">
        <PageHeader title="Account" description={`${name} · ${email}`} />
        <Panel title="Password" description="Changing it ends your other sessions.">
          <PasswordForm passwordField={<NewPasswordField name="newPassword" label="New password" />} />
        </Panel>
        <Panel
          title="Sessions"
          description="Where you are signed in. Revoke any that you do not recognize."
          flush
        >
          <ListTable label="Sessions" columns={["Browser", "Signed in", "Expires"]} actions>
            {sessions.map(({ id, userAgent, createdAt, expiresAt, isCurrent }) => (
              <tr key={id}>
                <th scope="row">{browserName(userAgent)}</th>
                <td>
                  <Time at={createdAt} />
                </td>
                <td>
                  <Time at={expiresAt} />
                </td>
                <td data-fit>
                  {isCurrent ? (
                    <Badge tone="accent">This session</Badge>
                  ) : (
                    <RevokeSession sessionId={id} browser={browserName(userAgent)} />
                  )}
                </td>
              </tr>
            ))}
          </ListTable>
        </Panel>
      </Page>
    </>
  );
}
