import { ResetPasswordForm } from "@/features/auth/auth-forms";
import { AuthPage, SpentLink } from "@/features/auth/auth-page";
import { NewPasswordField } from "@/features/auth/new-password-field";
import { openLink, type WithToken } from "@/features/auth/open-link";
import { serverCaller } from "@/server/pages";

export const metadata = { title: "Choose a new password" };

export default async function ResetPassword({ params }: WithToken) {
  const { token } = await params;
  const reset = await openLink(serverCaller().account.previewReset({ token }));
  if (typeof reset === "string") return <SpentLink>{reset}</SpentLink>;
  return (
    <AuthPage title={metadata.title} description="This signs your account out everywhere else.">
      <ResetPasswordForm
        token={token}
        email={reset.email}
        passwordField={<NewPasswordField label="New password" />}
      />
    </AuthPage>
  );
}
