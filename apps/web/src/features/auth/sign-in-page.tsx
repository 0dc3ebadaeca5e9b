import { serverCaller } from "@/server/pages";
import { identityProvider } from "@/server/settings";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { SignInForm } from "./auth-forms";
import { AuthPage } from "./auth-page";
import { AwaitedCodeForm, ProviderButton } from "./provider-forms";

export async function SignInPage() {
  const awaited = await serverCaller().codes.awaited();
  if (awaited) {
    return (
      <AuthPage title="Enter your code" description={`The account ${awaited} has one-time codes on.`}>
        <AwaitedCodeForm />
      </AuthPage>
    );
  }
  const provider = identityProvider();
  const { needsSetup } = await serverCaller().setup.status();
  return (
    <AuthPage title="Sign in">
      {needsSetup && (
        <Notice tone="accent" title="This server has no account yet">
          Open the one-time setup link that it printed in the terminal when it started. Restart it for a new
          one.
        </Notice>
      )}
      {provider && !needsSetup && <ProviderButton label={`Sign in with ${provider.name}`} />}
      <SignInForm />
      {!needsSetup && (
        <Muted>
          Accounts are by invitation. If you have forgotten your password, ask an administrator for a reset
          link.
        </Muted>
      )}
    </AuthPage>
  );
}
