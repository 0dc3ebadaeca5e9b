import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const CLIENT = { client_id: "priorwork", client_secret: "a secret for these tests" };
const FORM = `<!doctype html><title>Provider</title><form method="post"><label>Subject <input name="subject"></label>
  <button>Authenticate</button><button name="cancel" value="yes">Cancel</button></form>`;
const LIFETIMES = { AccessToken: 60, Grant: 600, IdToken: 60, Interaction: 600, Session: 600 };

type Claims = { name: string; email: string; email_verified: boolean };

/** A real OpenID provider on loopback. Its form believes whoever names one of these subjects. */
export async function startIdentityProvider(people: Record<string, Claims>) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Its one client's address is known only once that has started. */
  function register(origin: string): void {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${origin}/api/auth/callback/oidc`] }],
      jwks: { keys: [privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["a key for these tests"] },
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      pkce: { required: () => true },
      ttl: LIFETIMES,
      features: { devInteractions: { enabled: false } },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
      // Consent is taken as given, as it is for a company's own applications.
      async loadExistingGrant({ oidc }) {
        const grant = new provider.Grant({ clientId: CLIENT.client_id, accountId: oidc.session?.accountId });
        grant.addOIDCScope("openid email profile");
        await grant.save();
        return grant;
      },
    });
    const answer = provider.callback();
    async function route(request: IncomingMessage, response: ServerResponse) {
      if (!request.url?.startsWith("/interaction/")) return answer(request, response);
      if (request.method === "GET") return response.setHeader("content-type", "text/html").end(FORM);
      const form = new URLSearchParams(await text(request));
      const login = { accountId: form.get("subject") ?? "" };
      return provider.interactionFinished(
        request,
        response,
        form.has("cancel") ? { error: "access_denied" } : { login },
      );
    }
    server.on("request", (request, response) => void route(request, response));
  }

  return {
    settings: {
      PRIORWORK_OIDC_ISSUER: issuer,
      PRIORWORK_OIDC_CLIENT_ID: CLIENT.client_id,
      PRIORWORK_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      PRIORWORK_OIDC_NAME: "Company ID",
    },
    register,
    close: () => server.close().closeAllConnections(),
  };
}
