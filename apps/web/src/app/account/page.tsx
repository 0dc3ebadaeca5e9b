import { countOf } from "@priorwork/data/steps";
import { PasswordForm, RevokeSession } from "@/features/account/account-forms";
import { browserName } from "@/features/account/browser-name";
import { CodesPanel } from "@/features/account/codes-panel";
import { ProviderPanel } from "@/features/account/provider-panel";
import { NewPasswordField } from "@/features/auth/new-password-field";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, requireActor, serverCaller } from "@/server/pages";
import { identityProvider } from "@/server/settings";
import { Page, PageHeader } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";

export const metadata = { title: "Account" };

export default async function Account() {
  const { name, email } = await requireActor();
  const sessions = await orNotFound(serverCaller().account.sessions());
  const credentials = await orNotFound(serverCaller().account.credentials());
  const { hasPassword, codes, identity, idleMinutes } = credentials;
  const provider = identityProvider();
  return (
    <>
      <AppBar />
      <Page width="narrow">
        <PageHeader title="Account" description={`${name} · ${email}`} />
        {hasPassword && (
          <Panel title="Password" description="Changing it ends your other sessions.">
            <PasswordForm
              withCode={codes !== null}
              passwordField={<NewPasswordField name="newPassword" label="New password" />}
            />
          </Panel>
        )}
        {hasPassword && <CodesPanel codes={codes} />}
        {(provider || identity) && (
          <ProviderPanel name={provider?.name ?? "the identity provider"} {...credentials} />
        )}
        <Panel
          title="Sessions"
          description={`Where you are signed in. Revoke any that you do not recognize. This one ends after ${countOf(idleMinutes, "idle minute")}.`}
          flush
        >
          <ListTable label="Sessions" columns={["Browser", "Signed in", "Last active"]} actions>
            {sessions.map(({ id, userAgent, atProvider, createdAt, activeAt, isCurrent }) => (
              <tr key={id}>
                <th scope="row">
                  {browserName(userAgent)}
                  {atProvider && <small>Through the identity provider</small>}
                </th>
                <td>
                  <Time at={createdAt} />
                </td>
                <td>
                  <Time at={activeAt} />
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
