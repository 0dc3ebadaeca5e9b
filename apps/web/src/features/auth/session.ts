import { CODE_MARK } from "@priorwork/domain/accounts";
import { InputProblems } from "@/trpc/problems";

/** next-auth's own client would lose the message of a refusal, such as that of too many requests. */
async function ask<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/auth/${path}`, request);
  const answer = await response.json();
  if (answer.message) throw new InputProblems([{ field: "", message: answer.message }]);
  return answer;
}

/** Gives the address that next-auth would send the browser to. */
async function post(path: string, fields: Record<string, string> = {}): Promise<URL> {
  const { csrfToken } = await ask<{ csrfToken: string }>("csrf");
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  return new URL((await ask<{ url: string }>(path, { method: "POST", body })).url, location.href);
}

export async function signInAs(email: string, password: string, code = ""): Promise<void> {
  const next = await post("callback/credentials", { email, password, code });
  const error = next.pathname === "/api/auth/error" && next.searchParams.get("error");
  if (!error) return;
  const field = error.startsWith(CODE_MARK) ? "code" : "";
  throw new InputProblems([{ field, message: error.replace(CODE_MARK, "") }]);
}

/** Leaves for the identity provider, and comes back to this page. `afresh` has it ignore a session of its own. */
export async function goToProvider(afresh = false): Promise<void> {
  const back = new URL(location.href);
  back.searchParams.delete("refused");
  const next = await post(`signin/oidc${afresh ? "?prompt=login&max_age=0" : ""}`, {
    callbackUrl: back.href,
  });
  if (afresh) location.replace(next);
  else location.assign(next);
}

/** Ends with a full page load, which drops whatever the page held in memory. */
export async function signOutTo(path: string): Promise<void> {
  await post("signout");
  location.assign(path);
}
