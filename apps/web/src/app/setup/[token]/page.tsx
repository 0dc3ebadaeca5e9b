import { SetupForm } from "@/features/auth/auth-forms";
import { AuthPage, SpentLink } from "@/features/auth/auth-page";
import { NewPasswordField } from "@/features/auth/new-password-field";
import { openLink, type WithToken } from "@/features/auth/open-link";
import { serverCaller } from "@/server/pages";

export const metadata = { title: "Set up" };

export default async function Setup({ params }: WithToken) {
  const { token } = await params;
  const setup = await openLink(serverCaller().setup.preview({ token }));
  if (typeof setup === "string") return <SpentLink>{setup}</SpentLink>;
  return (
    <AuthPage
      title="Set up Priorwork"
      description="Create the first account. It manages the others, and can start projects of its own."
    >
      <SetupForm token={token} passwordField={<NewPasswordField />} />
    </AuthPage>
  );
}
