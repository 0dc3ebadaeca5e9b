import { codeInput, id } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, command, conflict, done, found, signedIn, unchanged, unrecorded } from "../use-case";
import { afterAuthenticating, wrongCode } from "./authenticate";
import { findFactor, generatorOf, newRecoveryCodes, newSecret, stepOf } from "./one-time-codes";
import { endSessions } from "./sessions";
import { forgetAttempts } from "./throttle";

const alreadyOn = () => conflict("One-time codes are on already.");
const notOn = () => conflict("One-time codes are off.");

/** Gives a new secret, which does nothing until `enableCodes` shows that an app holds it. */
export const beginCodes = afterAuthenticating(async ({ tx, actor: { id: userId, email }, withCode }) => {
  if (withCode) throw alreadyOn();
  const secret = newSecret();
  await tx.secondFactor.upsert({ where: { userId }, create: { userId, secret }, update: { secret } });
  return unrecorded({ secret, address: generatorOf(secret, email).toString() });
});

export const enableCodes = command({
  input: codeInput,
  allow: signedIn,
  async run(scope, { code }) {
    const { tx, actor, now } = scope;
    const where = { userId: actor.id };
    const factor = await tx.secondFactor.findUnique({ where });
    if (!factor) throw conflict("Begin again: this setting up has been cancelled.");
    if (factor.isOn) throw alreadyOn();
    const lastStep = stepOf(factor.secret, code, now);
    if (lastStep === undefined) throw wrongCode();
    const { codes, recoveryHashes } = newRecoveryCodes();
    await tx.secondFactor.update({ where, data: { isOn: true, lastStep, recoveryHashes } });
    await endSessions(scope, { ...where, id: { not: actor.sessionId } });
    return done({ codes }, { type: "codes.enabled" });
  },
});

export const renewRecoveryCodes = afterAuthenticating(async ({ tx, actor, withCode }) => {
  if (!withCode) throw notOn();
  const { codes, recoveryHashes } = newRecoveryCodes();
  await tx.secondFactor.update({ where: { userId: actor.id }, data: { recoveryHashes } });
  return done({ codes }, { type: "codes.recoveryRenewed" });
});

export const disableCodes = afterAuthenticating(async ({ tx, actor, withCode }) => {
  if (!withCode) throw notOn();
  await tx.secondFactor.delete({ where: { userId: actor.id } });
  return done(undefined, { type: "codes.disabled" });
});

/** For someone who has lost both their app and their recovery codes. */
export const resetCodes = command({
  input: z.object({ userId: id }),
  allow: administrator,
  async run(scope, { userId }) {
    const { tx, actor } = scope;
    const { email } = found(await tx.user.findUnique({ where: { id: userId } }), "account");
    if (userId === actor.id) throw conflict("Turn off your own one-time codes on your Account page.");
    if (!(await findFactor(scope, userId))) return unchanged(undefined);
    await tx.secondFactor.delete({ where: { userId } });
    // The device that was lost may still be signed in.
    await endSessions(scope, { userId });
    await forgetAttempts(scope, email);
    return done(undefined, { type: "codes.reset", userId, email });
  },
});
