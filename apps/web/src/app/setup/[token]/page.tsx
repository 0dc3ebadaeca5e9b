import { SetupForm } from "@/features/auth/auth-forms";
import { AuthPage, SpentLink } from "@/features/auth/auth-page";
import { NewPasswordField } from "@/features/auth/new-password-field";
import type { WithToken } from "@/features/auth/open-link";
import { serverCaller } from "@/server/pages";

export const metadata = { title: "Set up" };

export default async function Setup({ params }: WithToken) {
  const { needsSetup } = await serverCaller().setup.status();
  if (!needsSetup) return <SpentLink>This server already has an administrator.</SpentLink>;
  return (
    <AuthPage
      title="Set up Priorwork"
      description="Create the first account. It manages the others, and can start projects of its own."
    >
      <SetupForm token={(await params).token} passwordField={<NewPasswordField />} />
    </AuthPage>
  );
}
