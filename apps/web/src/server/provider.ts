// The identity provider. Why someone went there is told by the page that they asked to come back to.
import type { ProviderRefusal } from "@priorwork/domain/accounts";
import {
  type Caller,
  type Claims,
  confirmVisit,
  type Return,
  ServiceError,
  signInAtProvider,
} from "@priorwork/services";
import type { OAuthConfig } from "next-auth/providers/oauth";
import type { NextRequest } from "next/server";
import { identityProvider, limits, ownOrigin } from "./settings";
import { reportUnexpected } from "./unexpected";

/** next-auth keeps that page in a cookie while the browser is away. */
export function wayBackOf({ cookies }: NextRequest): URL {
  const home = new URL("/sign-in", ownOrigin());
  const name = `${home.protocol === "https:" ? "__Secure-" : ""}next-auth.callback-url`;
  const asked = URL.parse(cookies.get(name)?.value ?? "");
  return asked?.origin === home.origin && !asked.pathname.startsWith("/api/") ? asked : home;
}

export function refusedAt(wayBack: URL, refusal: ProviderRefusal): string {
  const address = new URL(wayBack);
  address.searchParams.set("refused", refusal);
  return address.href;
}

const partAfter = (folder: string, { pathname }: URL) =>
  new RegExp(`^/${folder}/([\\w-]+)$`).exec(pathname)?.[1];

/** None unless one is set up. */
export function oidcProviders(wayBack: URL): OAuthConfig<Claims>[] {
  const provider = identityProvider();
  if (!provider) return [];
  return [
    {
      ...provider,
      id: "oidc",
      type: "oauth",
      wellKnown: `${provider.issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
      authorization: { params: { scope: "openid email profile" } },
      checks: ["pkce", "state", "nonce"],
      idToken: true,
      httpOptions: { timeout: 10_000 },
      userinfo: {
        // Only a new account needs a name and an address, which an ID token need not hold.
        request: async ({ client, tokens }) => {
          const verified = tokens as Parameters<typeof client.userinfo>[0] & { claims: () => object };
          return {
            ...(partAfter("invite", wayBack) && (await client.userinfo(verified))),
            ...verified.claims(),
          };
        },
      },
      profile: ({ sub }) => ({ id: sub }),
    },
  ];
}

export async function returnFromProvider(
  request: NextRequest,
  caller: Caller,
  claims: Claims,
): Promise<Return> {
  const wayBack = wayBackOf(request);
  const visitId = partAfter("provider", wayBack);
  try {
    if (visitId) return await confirmVisit(caller, { visitId, claims });
    return await signInAtProvider(caller, {
      claims,
      token: partAfter("invite", wayBack),
      userAgent: request.headers.get("user-agent") ?? "",
      idleMinutes: limits().idleMinutes,
    });
  } catch (error) {
    if (!(error instanceof ServiceError)) reportUnexpected(error);
    return { refusal: error instanceof ServiceError && error.kind !== "invalid" ? "expired" : "failed" };
  }
}
