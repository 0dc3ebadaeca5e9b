import { credentialsInput } from "@priorwork/domain/records";
import {
  type AccountScope,
  type Attributed,
  command,
  type Done,
  invalidField,
  type Outcome,
  refused,
  type Scope,
  type ServiceError,
  signedIn,
} from "../use-case";
import { findFactor, spendCode } from "./one-time-codes";
import { isPassword } from "./passwords";
import { type Attempt, countFailure, demandTurn, forgetAttempts } from "./throttle";

type Person = Attributed["actor"] & { email: string };

/** Its `refusal` must be returned and not thrown, so that the failure stays counted. */
type Checked =
  | { refusal: Outcome<never> }
  | {
      refusal?: undefined;
      user: Person & { deactivatedAt?: Date | null };
      withCode: boolean;
      entries: Attributed[];
    };

const CODE_PROBLEMS = {
  missing: "Enter the code from your authenticator app, or a recovery code.",
  wrong: "This is not the right code. Enter the one that your authenticator app shows now.",
  used: "This code has been used. Wait for your authenticator app to show the next one.",
};

export const wrongCode = () => invalidField("code", CODE_PROBLEMS.wrong);

/** Passes at once for an account that has no one-time codes. */
export async function checkCode(
  scope: Scope,
  user: Person,
  { code, client }: Omit<Attempt, "email">,
): Promise<Checked> {
  const factor = await findFactor(scope, user.id);
  if (!factor) return { user, withCode: false, entries: [] };
  if (!code) throw invalidField("code", CODE_PROBLEMS.missing);
  const { email } = user;
  await demandTurn(scope, { email, code, client });
  const kind = await spendCode(scope, factor, code);
  if (kind === "wrong" || kind === "used") {
    await countFailure(scope, { email, client });
    return { refusal: refused(invalidField("code", CODE_PROBLEMS[kind]), { type: "codes.refused", email }) };
  }
  await forgetAttempts(scope, email);
  const event = { type: "codes.recoveryUsed", left: factor.recoveryHashes.length - 1 } as const;
  return { user, withCode: true, entries: kind === "recovery" ? [{ actor: user, event }] : [] };
}

/**
 * Checks a password, then the code if the account has them. Call it under the accounts chain's lock. An address
 * with no account costs the same work and is throttled alike.
 */
export async function authenticate(
  scope: Scope,
  attempt: Attempt & { password: string },
  wrongPassword: ServiceError,
): Promise<Checked> {
  const { email, password } = attempt;
  await demandTurn(scope, attempt);
  const user = await scope.tx.user.findUnique({ where: { email } });
  if (!(await isPassword(user?.passwordHash, password)) || !user) {
    await countFailure(scope, attempt);
    return { refusal: refused(wrongPassword, { type: "password.refused", email: user ? email : null }) };
  }
  const checked = await checkCode(scope, user, attempt);
  // A right password alone must not buy more guesses at the code.
  if (!checked.refusal) await forgetAttempts(scope, email);
  return checked;
}

/** For an act that a session alone is not enough for. */
export const authenticateAgain = (
  scope: AccountScope,
  { password, code }: { password: string; code?: string },
) =>
  authenticate(
    scope,
    { email: scope.actor.email, password, code },
    invalidField("password", "This is not your password."),
  );

/** A change to one's own account, made only after `authenticateAgain`. A recovery code's use is recorded with it. */
export const afterAuthenticating = <Result>(
  run: (scope: AccountScope & { withCode: boolean }) => Promise<Done<Result>>,
) =>
  command({
    input: credentialsInput,
    allow: signedIn,
    async run(scope, credentials): Promise<Outcome<Result>> {
      const checked = await authenticateAgain(scope, credentials);
      if (checked.refusal) return checked.refusal;
      const outcome = await run({ ...scope, withCode: checked.withCode });
      return { ...outcome, entries: [...outcome.entries, ...checked.entries] };
    },
  });
