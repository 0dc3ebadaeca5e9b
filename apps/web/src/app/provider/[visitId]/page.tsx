import { redirect } from "next/navigation";
import { AuthPage } from "@/features/auth/auth-page";
import { openLink } from "@/features/auth/open-link";
import { CloseWindow, ProviderButton } from "@/features/auth/provider-forms";
import { serverCaller } from "@/server/pages";
import { identityProvider } from "@/server/settings";
import { ButtonLink } from "@/ui/button";

export const metadata = { title: "Identity provider" };

/** Sends a signed-in person to the identity provider, to link it or to sign, and is where they come back. */
export default async function Visit({ params }: { params: Promise<{ visitId: string }> }) {
  const visit = await openLink(serverCaller().provider.visit(await params));
  if (typeof visit !== "string" && !visit.isConfirmed) {
    const name = identityProvider()?.name ?? "the identity provider";
    return (
      <AuthPage
        title={visit.isForSigning ? "Authenticate to sign" : "Link your account"}
        description={`Sign in with ${name}, even if you did so a moment ago.`}
      >
        <ProviderButton label={`Continue with ${name}`} visit />
      </AuthPage>
    );
  }
  if (typeof visit !== "string" && !visit.isForSigning) redirect("/account");
  // The signing window may have used the visit up already.
  return (
    <AuthPage
      title="You can close this window"
      description="This request is finished, or has expired. If you were signing, the other window shows which."
    >
      <CloseWindow />
      <ButtonLink href="/account">Go to your account</ButtonLink>
    </AuthPage>
  );
}
