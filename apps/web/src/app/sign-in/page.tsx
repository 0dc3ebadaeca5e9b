import { redirect } from "next/navigation";
import { SignInPage } from "@/features/auth/sign-in-page";
import { currentActor } from "@/server/pages";

export const metadata = { title: "Sign in" };

export default async function SignIn() {
  return (await currentActor()) ? redirect("/") : <SignInPage />;
}
