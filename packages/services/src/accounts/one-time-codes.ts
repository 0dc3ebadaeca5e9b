import { randomBytes } from "node:crypto";
import type { SecondFactor } from "@priorwork/db";
import { Secret, TOTP } from "otpauth";
import { type Scope, sha256 } from "../use-case";

const RECOVERY_CODES = 10;

export const newSecret = () => new Secret({ size: 20 }).base32;

/** The library's defaults are what every authenticator app takes: SHA-1, six digits and 30 seconds. */
export const generatorOf = (secret: string, email?: string) =>
  new TOTP({ issuer: "Priorwork", label: email, secret });

const bare = (code: string) => code.replace(/[\s-]/g, "").toLowerCase();

/** 80 random bits each, which a plain hash protects well enough. */
export function newRecoveryCodes() {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(10)
      .toString("hex")
      .replace(/(.{5})(?=.)/g, "$1-"),
  );
  return { codes, recoveryHashes: codes.map((code) => sha256(bare(code))) };
}

/** The time step that a code belongs to, if that is the present one or next to it. */
export function stepOf(secret: string, code: string, now: Date): number | undefined {
  const [generator, timestamp, token] = [generatorOf(secret), now.getTime(), bare(code)];
  const away = /^\d{6}$/.test(token) ? generator.validate({ token, timestamp, window: 1 }) : null;
  return away === null ? undefined : generator.counter({ timestamp }) + away;
}

/** Uses a code up, and says which kind it was, or why it is no good. */
export async function spendCode({ tx, now }: Scope, factor: SecondFactor, code: string) {
  const where = { userId: factor.userId };
  const lastStep = stepOf(factor.secret, code, now);
  if (lastStep !== undefined) {
    if (lastStep <= factor.lastStep) return "used";
    await tx.secondFactor.update({ where, data: { lastStep } });
    return "timed";
  }
  const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== sha256(bare(code)));
  if (recoveryHashes.length === factor.recoveryHashes.length) return "wrong";
  await tx.secondFactor.update({ where, data: { recoveryHashes } });
  return "recovery";
}

export const findFactor = ({ tx }: Scope, userId: string) =>
  tx.secondFactor.findUnique({ where: { userId, isOn: true } });
