import type { Page } from "@playwright/test";
import { createTRPCClient, httpLink } from "@trpc/client";
import superjson from "superjson";
import type { AppRouter } from "../../src/server/router";

export type Account = { name: string; email: string; password: string };

export const accountFor = (role: string): Account => ({
  name: role,
  email: `${role.toLowerCase().replaceAll(" ", "-")}@example.org`,
  password: "quiet harbour lantern 42",
});

export const ADMINISTRATOR = accountFor("Administrator");

/** The server's procedures, as whoever the cookie names. */
export const apiAt = (origin: string, cookie = "") =>
  createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${origin}/api/trpc`, transformer: superjson, headers: { origin, cookie } })],
  });

export const tokenOf = (link: string) => link.slice(link.lastIndexOf("/") + 1);

const cookieOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");

export type Person = Awaited<ReturnType<typeof startSession>>;

/** Signs in without a browser. */
export async function startSession(origin: string, account: Account) {
  const form = await fetch(`${origin}/api/auth/csrf`);
  const { csrfToken }: { csrfToken: string } = await form.json();
  const answer = await fetch(`${origin}/api/auth/callback/credentials`, {
    method: "POST",
    headers: { origin, cookie: cookieOf(form) },
    body: new URLSearchParams({ ...account, csrfToken, json: "true" }),
  });
  const cookie = cookieOf(answer);
  const api = apiAt(origin, cookie);
  const me = await api.account.me.query();
  if (!me) throw new Error(`${account.email} could not sign in: ${await answer.text()}`);
  return {
    ...account,
    userId: me.id,
    api,
    origin,
    cookie,
    /** Gives the page this session, and opens the path. */
    async open(page: Page, path: string): Promise<Page> {
      const pairs = cookie.split("; ").map((pair) => pair.split("="));
      await page.context().addCookies(pairs.map(([name = "", value = ""]) => ({ name, value, url: origin })));
      await page.goto(new URL(path, origin).href);
      return page;
    },
  };
}
