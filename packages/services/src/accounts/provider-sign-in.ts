import { codeInput, id, TEXT_LIMITS } from "@priorwork/domain/records";
import { z } from "zod";
import { accept, openInvitation } from "../invitations/accept-invitation";
import {
  anyone,
  type Attributed,
  type Caller,
  command,
  conflict,
  done,
  doneIfAny,
  later,
  MINUTE,
  query,
  type Scope,
  unchanged,
  unrecorded,
} from "../use-case";
import { checkCode } from "./authenticate";
import { findOwner, link, type Return, verifiedClaims } from "./identities";
import { findFactor } from "./one-time-codes";
import { createSession, expiryOf, sessionSetting, started } from "./sessions";

const TIME_FOR_CODE = 10 * MINUTE;

/** For the web server alone, once it has verified the claims. `token` is that of the invitation that led here. */
export const signInAtProvider = command({
  input: sessionSetting.extend({ claims: verifiedClaims, token: id.optional() }),
  allow: anyone,
  async run(scope, { claims, token, ...setting }) {
    const owner = await findOwner(scope, claims);
    const invitation = token && (await openInvitation(scope, token));
    const entries: Attributed[] = [];
    let user: Attributed["actor"] | undefined = owner;
    let joined: Return["joined"];

    if (token && invitation && !invitation.hasAccount) {
      if (owner) return unchanged<Return>({ refusal: "taken" });
      // The link is what admits. Some providers never say whether an address is verified, and only a denial counts.
      const isDenied = String(claims.email_verified) === "false";
      if (isDenied || claims.email?.toLowerCase() !== invitation.email)
        return unchanged<Return>({ refusal: "otherAddress" });
      const name =
        claims.name
          ?.trim()
          .slice(0, TEXT_LIMITS.name)
          .replace(/\p{Surrogate}/u, "") || invitation.email;
      const accepted = await accept(scope, token, { name });
      user = accepted.user;
      joined = { projectId: accepted.projectId };
      entries.push(...accepted.entries, await link(scope, user, claims));
    }
    if (!user) return unchanged<Return>({ refusal: "unknown" });
    if (owner?.deactivatedAt) return unchanged<Return>({ refusal: "deactivated" });

    const awaitsCode = (await findFactor(scope, user.id)) !== null;
    const session = await createSession(scope, setting, { userId: user.id, atProvider: true, awaitsCode });
    if (awaitsCode) return unrecorded<Return>({ session });
    return doneIfAny<Return>({ session, joined }, [...entries, started(user, session.sessionId, "provider")]);
  },
});

const inSession = z.object({ sessionId: id.nullable() });

const findAwaiting = ({ tx, now }: Scope, sessionId: string | null) =>
  tx.session.findUnique({
    where: {
      id: sessionId ?? "",
      awaitsCode: true,
      revokedAt: null,
      createdAt: { gt: later(now, -TIME_FOR_CODE) },
    },
    include: { user: true },
  });

const readAwaiting = query({
  input: inSession,
  allow: anyone,
  run: async (scope, { sessionId }) => (await findAwaiting(scope, sessionId))?.user.email ?? null,
});

/** The address of the account that this browser has signed in to at the provider, if its code is still wanted. */
export const getAwaitedCode = (caller: Caller, _input: void) => readAwaiting(caller, caller);

const finish = command({
  input: inSession.extend(codeInput.shape),
  allow: anyone,
  async run(scope, { sessionId, code }) {
    const { tx, now } = scope;
    const session = await findAwaiting(scope, sessionId);
    if (!session) throw conflict("This took too long. Reload the page, and sign in again.");
    const checked = await checkCode(scope, session.user, { code });
    if (checked.refusal) return checked.refusal;
    const data = { awaitsCode: false, activeAt: now, expiresAt: expiryOf(session, now) };
    await tx.session.update({ where: { id: session.id }, data });
    return done(undefined, started(session.user, session.id, "providerAndCode"), ...checked.entries);
  },
});

export const finishSignIn = (caller: Caller, input: z.input<typeof codeInput>) =>
  finish(caller, { ...input, sessionId: caller.sessionId });
