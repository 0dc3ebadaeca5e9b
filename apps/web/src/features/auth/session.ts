import { InputProblems } from "@/trpc/problems";

// Loaded on use: most visits to a page neither sign in nor out.
const nextAuth = () => import("next-auth/react");

export async function signInAs(email: string, password: string): Promise<void> {
  const answer = await (await nextAuth()).signIn("credentials", { email, password, redirect: false });
  if (!answer) throw new Error("No answer to the sign-in.");
  if (answer.error) throw new InputProblems([{ field: "", message: answer.error }]);
}

/** Ends with a full page load, which drops whatever the page held in memory. */
export async function signOutTo(path: string): Promise<void> {
  await (await nextAuth()).signOut({ redirect: false });
  location.assign(path);
}
