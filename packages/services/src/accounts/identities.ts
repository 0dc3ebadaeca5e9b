import type { ProviderRefusal } from "@priorwork/domain/accounts";
import { z } from "zod";
import { type Attributed, conflict, done, type Scope } from "../use-case";
import { afterAuthenticating } from "./authenticate";
import { endSessions } from "./sessions";

/** The claims of an ID token that the web server has verified. An e-mail address never identifies anyone. */
export const verifiedClaims = z.object({
  iss: z.string().min(1).max(1000),
  sub: z.string().min(1).max(255),
  iat: z.number(),
  auth_time: z.number().optional(),
  name: z.string().optional().catch(undefined),
  email: z.string().optional().catch(undefined),
  email_verified: z.unknown().optional(),
});
export type Claims = z.output<typeof verifiedClaims>;

/** What a return from the provider achieved. With neither part, the browser keeps the session that it has. */
export type Return = {
  refusal?: ProviderRefusal;
  session?: { userId: string; sessionId: string };
  /** An invitation has been used up, for this project or for none. */
  joined?: { projectId: string | null };
};

export const identityIn = ({ iss: issuer, sub: subject }: Claims) => ({ issuer, subject });

export async function findOwner({ tx }: Scope, claims: Claims) {
  const where = { issuer_subject: identityIn(claims) };
  return (await tx.providerIdentity.findUnique({ where, include: { user: true } }))?.user;
}

export async function link({ tx }: Scope, actor: Attributed["actor"], claims: Claims): Promise<Attributed> {
  await tx.providerIdentity.create({ data: { userId: actor.id, ...identityIn(claims) } });
  return { actor, event: { type: "identity.linked", ...identityIn(claims) } };
}

/** Also ends the sessions that began at the provider. */
export async function unlink(scope: Scope, actor: Attributed["actor"]): Promise<Attributed[]> {
  const where = { userId: actor.id };
  const identity = await scope.tx.providerIdentity.findUnique({ where });
  if (!identity) return [];
  await scope.tx.providerIdentity.delete({ where });
  await endSessions(scope, { ...where, atProvider: true });
  return [
    { actor, event: { type: "identity.unlinked", issuer: identity.issuer, subject: identity.subject } },
  ];
}

/** Asking for the password also shows that its owner keeps a way in. */
export const unlinkIdentity = afterAuthenticating(async (scope) => {
  const [unlinked] = await unlink(scope, scope.actor);
  if (!unlinked) throw conflict("This account is linked to no identity provider.");
  return done(undefined, unlinked);
});
