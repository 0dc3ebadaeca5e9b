import { ROLE_LABELS } from "@priorwork/domain/access";
import { JoinForm, JoinWithNewAccountForm } from "@/features/auth/auth-forms";
import { AuthPage, SpentLink } from "@/features/auth/auth-page";
import { NewPasswordField } from "@/features/auth/new-password-field";
import { openLink, type WithToken } from "@/features/auth/open-link";
import { ProviderButton } from "@/features/auth/provider-forms";
import { SignInPage } from "@/features/auth/sign-in-page";
import { serverCaller } from "@/server/pages";
import { identityProvider } from "@/server/settings";
import { Notice } from "@/ui/status";

export const metadata = { title: "Invitation" };

export default async function Invitation({ params }: WithToken) {
  const { token } = await params;
  const invitation = await openLink(serverCaller().invitations.preview({ token }));
  if (typeof invitation === "string") return <SpentLink>{invitation}</SpentLink>;
  if (await serverCaller().codes.awaited()) return <SignInPage />;
  const provider = identityProvider();
  const { email, hasAccount, signedInAs, role, projectName, invitedBy } = invitation;
  return (
    <AuthPage
      title={projectName ? "Join a project" : "Join Priorwork"}
      description={`${invitedBy} has invited you${projectName ? ` to “${projectName}”` : ""}.`}
    >
      {role && (
        <Notice title={`Your role: ${ROLE_LABELS[role].label}`}>{ROLE_LABELS[role].description}</Notice>
      )}
      {signedInAs && signedInAs !== email && (
        <Notice tone="warning">
          You are signed in as {signedInAs}. Accepting switches this browser to {email}.
        </Notice>
      )}
      {provider && signedInAs !== email && (
        <ProviderButton label={`${hasAccount ? "Sign in" : "Accept"} with ${provider.name}`} />
      )}
      {hasAccount ? (
        <JoinForm token={token} email={email} signedIn={signedInAs === email} />
      ) : (
        <JoinWithNewAccountForm
          token={token}
          email={email}
          passwordField={<NewPasswordField name="account.password" />}
        />
      )}
    </AuthPage>
  );
}
