// A visit is one trip to the identity provider, by one session, for one purpose.
import { id } from "@priorwork/domain/records";
import { z } from "zod";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import {
  type AccountScope,
  command,
  conflict,
  done,
  doneIfAny,
  type Entry,
  later,
  MINUTE,
  type Outcome,
  query,
  ServiceError,
  signedIn,
  unchanged,
  unrecorded,
} from "../use-case";
import { afterAuthenticating } from "./authenticate";
import { type Claims, findOwner, identityIn, link, type Return, unlink, verifiedClaims } from "./identities";

const LIFETIME = 10 * MINUTE;
/** The provider gives its times in whole seconds. */
const ROUNDING = 1000;

const expired = () =>
  new ServiceError("notFound", "The time for authenticating at the identity provider has passed. Try again.");

const findVisit = ({ tx, actor, now }: AccountScope, visitId: string) =>
  tx.providerVisit.findUnique({
    where: { id: visitId, sessionId: actor.sessionId, createdAt: { gt: later(now, -LIFETIME) } },
  });

/** `signing` is the hash of all that is to be signed. A visit without one links an identity. */
export async function beginVisit(
  { tx, actor, now }: AccountScope,
  visit: { id?: string; signing?: string; withCode?: boolean },
) {
  await tx.providerVisit.deleteMany({ where: { createdAt: { lte: later(now, -LIFETIME) } } });
  if (visit.id && (await tx.providerVisit.count({ where: { id: visit.id } })) > 0) throw expired();
  return tx.providerVisit.create({ data: { ...visit, sessionId: actor.sessionId } });
}

/** Uses up the visit for this signing, or gives `null` if none has begun. */
export async function spendVisit(scope: AccountScope, visitId: string, signing: string) {
  const visit = await findVisit(scope, visitId);
  if (!visit) return null;
  if (visit.signing !== signing || !visit.isConfirmed)
    throw conflict("You have not authenticated at the identity provider for this signature. Sign again.");
  return scope.tx.providerVisit.delete({ where: { id: visitId } });
}

/** The outcome of a step that may have spent a recovery code, and otherwise records nothing. */
export const passed = <Result>(result: Result, [entry, ...more]: Entry[]): Outcome<Result> =>
  entry ? done(result, entry, ...more) : unrecorded(result);

export const beginLinking = afterAuthenticating(async (scope) =>
  unrecorded({ visitId: (await beginVisit(scope, {})).id }),
);

const inVisit = z.object({ visitId: id });

export const getVisit = query({
  input: inVisit,
  allow: signedIn,
  async run(scope, { visitId }) {
    const visit = await findVisit(scope, visitId);
    if (!visit) throw expired();
    return { isForSigning: visit.signing !== null, isConfirmed: visit.isConfirmed };
  },
});

/** Compares two spans, each by one clock, so the provider's need not agree with the database's. */
const isFresh = ({ iat, auth_time }: Claims, visitAge: number) =>
  auth_time !== undefined && (iat - auth_time) * 1000 < visitAge + ROUNDING;

/** Several visits can be open at once, and some providers backdate `iat`, so being fresh does not make it new. */
async function hasServed({ tx, actor }: AccountScope, authenticatedAt: string): Promise<boolean> {
  const where = { chain: ACCOUNTS_CHAIN, actorId: actor.id, type: "identity.confirmed" };
  return (await tx.auditEvent.count({ where: { ...where, content: { contains: authenticatedAt } } })) > 0;
}

/** For the web server alone, once it has verified the claims. */
export const confirmVisit = command({
  input: inVisit.extend({ claims: verifiedClaims }),
  allow: signedIn,
  async run(scope, { visitId, claims }) {
    const { tx, actor, now } = scope;
    const visit = await findVisit(scope, visitId);
    if (!visit || visit.isConfirmed) return unchanged<Return>({ refusal: "expired" });
    if (!isFresh(claims, now.getTime() - visit.createdAt.getTime()))
      return unchanged<Return>({ refusal: "stale" });
    const owner = await findOwner(scope, claims);
    await tx.providerVisit.update({ where: { id: visitId }, data: { isConfirmed: true } });

    if (visit.signing) {
      if (owner?.id !== actor.id) return unchanged<Return>({ refusal: "otherPerson" });
      const authenticatedAt = new Date(Number(claims.auth_time) * 1000).toISOString();
      if (await hasServed(scope, authenticatedAt)) return unchanged<Return>({ refusal: "stale" });
      return done<Return>({}, { type: "identity.confirmed", ...identityIn(claims), authenticatedAt });
    }
    if (owner)
      return owner.id === actor.id ? unrecorded<Return>({}) : unchanged<Return>({ refusal: "taken" });
    return doneIfAny<Return>({}, [...(await unlink(scope, actor)), await link(scope, actor, claims)]);
  },
});
