import { z } from "zod";
import { ROLES } from "../../access";
import { AUTHENTICATION_METHODS, METHOD_WORDS } from "../../accounts";
import { event, number, text } from "../define-event";

const account = { userId: text, email: text };
const identity = { issuer: text, subject: text };
const invitation = { invitationId: text, email: text };

export const accountEvents = [
  event("setup.linkIssued", {}, () => "issued a setup link", { automatic: true }),
  event(
    "account.created",
    { ...account, isAdministrator: z.boolean() },
    (e) => `created the ${e.isAdministrator ? "administrator's " : ""}account ${e.email}`,
  ),
  event("account.deactivated", account, (e) => `deactivated the account ${e.email}`),
  event("account.reactivated", account, (e) => `reactivated the account ${e.email}`),
  event("password.changed", {}, () => "changed their password"),
  event("password.resetIssued", account, (e) => `issued a password-reset link for ${e.email}`),
  event("password.reset", {}, () => "chose a new password through a reset link"),
  // An address with no account is not kept: it may be a password typed into the wrong field.
  event(
    "password.refused",
    { email: text.nullable() },
    (e) => `failed a password check for ${e.email ?? "an address with no account"}`,
  ),
  event("codes.enabled", {}, () => "turned on one-time codes"),
  event("codes.disabled", {}, () => "turned off one-time codes"),
  event("codes.reset", account, (e) => `turned off the one-time codes of ${e.email}`),
  event("codes.refused", { email: text }, (e) => `failed a one-time code check for ${e.email}`),
  event("codes.recoveryUsed", { left: number }, (e) => `used a recovery code, which leaves ${e.left}`),
  event("codes.recoveryRenewed", {}, () => "replaced their recovery codes"),
  event("identity.linked", identity, (e) => `linked their account to ${e.subject} at ${e.issuer}`),
  event("identity.unlinked", identity, (e) => `unlinked their account from ${e.subject} at ${e.issuer}`),
  event(
    "identity.confirmed",
    { ...identity, authenticatedAt: text },
    (e) => `authenticated again at ${e.issuer}, in order to sign`,
  ),
  event("session.started", { sessionId: text, method: z.enum(AUTHENTICATION_METHODS).optional() }, (e) =>
    e.method && e.method !== "password" ? `signed in ${METHOD_WORDS[e.method]}` : "signed in",
  ),
  event("session.revoked", { sessionId: text }, () => "ended one of their sessions"),
  event(
    "invitation.created",
    { ...invitation, role: z.enum([...ROLES, "administrator"]).nullable(), confirmsUnblinding: z.boolean() },
    (e) => `invited ${e.email}${e.role ? ` as ${e.role}` : ""}`,
  ),
  event("invitation.revoked", invitation, (e) => `revoked the invitation for ${e.email}`),
];
