/** Why a return from the identity provider achieved nothing. An address carries only the key, so no link can put words on the page. */
const PROVIDER_REFUSALS = {
  failed:
    "Signing in at the identity provider was cancelled, or failed. Try again; if it persists, tell an administrator.",
  unknown:
    "No account here is linked to that identity. If you have an account, sign in with its password and link it on the Account page. Otherwise, ask for an invitation.",
  deactivated: "This account has been deactivated. Ask an administrator.",
  taken: "That identity is linked to another account here.",
  otherAddress: "The identity provider did not confirm the e-mail address that this invitation is for.",
  otherPerson: "You signed in at the identity provider as someone other than this account's owner.",
  stale: "The identity provider did not show that you have just authenticated.",
  expired: "This request has expired, or belongs to another session. Begin again.",
};
export type ProviderRefusal = keyof typeof PROVIDER_REFUSALS;

export const refusalInWords = (key: unknown): string | undefined =>
  Object.entries(PROVIDER_REFUSALS).find(([known]) => known === key)?.[1];

/** The page that sends a signed-in person to the provider for one purpose, and to which they return. */
export const visitPath = (visitId: string) => `/provider/${visitId}`;
