import { serverCaller } from "@/server/pages";
import { identityProvider } from "@/server/settings";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { SignInForm } from "./auth-forms";
import { AuthPage } from "./auth-page";
import { AwaitedCodeForm, ProviderButton } from "./provider-forms";

/** `onTheWay` says that it stands at the address of a page that needs an account. */
export async function SignInPage({ onTheWay }: { onTheWay?: boolean }) {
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
    <AuthPage
      title="Sign in"
      description={onTheWay && "You will go straight on to the page that your link points to."}
    >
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
