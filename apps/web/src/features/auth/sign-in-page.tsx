import { serverCaller } from "@/server/pages";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { SignInForm } from "./auth-forms";
import { AuthPage } from "./auth-page";

export async function SignInPage() {
  const { needsSetup } = await serverCaller().setup.status();
  return (
    <AuthPage title="Sign in">
      {needsSetup && (
        <Notice tone="accent" title="This server has no account yet">
          Open the one-time setup link that it printed in the terminal when it started. Restart it for a new
          one.
        </Notice>
      )}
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
