import { id, linkInput, resetPasswordInput } from "@priorwork/domain/records";
import { z } from "zod";
import { issueLink, openLink } from "../invitations/links";
import { administrator, anyone, command, conflict, done, found, query, type Scope } from "../use-case";
import { unlink } from "./identities";
import { findFactor } from "./one-time-codes";
import { closeResetLinks, replacePassword } from "./passwords";

export const issuePasswordReset = command({
  input: z.object({ userId: id }),
  allow: administrator,
  async run(scope, { userId }) {
    const { email, deactivatedAt } = found(
      await scope.tx.user.findUnique({ where: { id: userId } }),
      "account",
    );
    if (deactivatedAt) throw conflict("Reactivate this account first.");
    await closeResetLinks(scope, email);
    const { path, expiresAt } = await issueLink(scope, { kind: "passwordReset", email });
    return done({ path, expiresAt }, { type: "password.resetIssued", userId, email });
  },
});

async function accountToReset(scope: Scope, token: string) {
  const { email } = await openLink(scope, "passwordReset", token);
  return scope.tx.user.findUniqueOrThrow({ where: { email: found(email, "account") } });
}

export const previewPasswordReset = query({
  input: linkInput,
  allow: anyone,
  run: async (scope, { token }) => ({ email: (await accountToReset(scope, token)).email }),
});

export const resetPassword = command({
  input: resetPasswordInput,
  allow: anyone,
  async run(scope, { token, password }) {
    const user = await accountToReset(scope, token);
    await replacePassword(scope, user, password);
    // Whoever knew the old password could have linked an identity of their own.
    const unlinked = await unlink(scope, user);
    const needsCode = (await findFactor(scope, user.id)) !== null;
    return done(
      { email: user.email, needsCode },
      { actor: user, event: { type: "password.reset" } },
      ...unlinked,
    );
  },
});
