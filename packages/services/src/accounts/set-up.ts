import { linkInput, setupInput } from "@priorwork/domain/records";
import { z } from "zod";
import { closeLink, issueLink, openLink } from "../invitations/links";
import { anyone, command, conflict, done, query, type Scope, unchanged } from "../use-case";
import { createAccount } from "./create-account";

const needsSetup = async ({ tx }: Scope) => (await tx.user.count({ where: { isAdministrator: true } })) === 0;

export const getSetupStatus = query({
  input: z.void(),
  allow: anyone,
  run: async (scope) => ({ needsSetup: await needsSetup(scope) }),
});

/** The path of a link that creates the administrator, or `null` once there is one. For the server's console only. */
export const issueSetupLink = command({
  input: z.void(),
  allow: anyone,
  async run(scope) {
    if (!(await needsSetup(scope))) return unchanged<string | null>(null);
    const { path } = await issueLink(scope, { kind: "setup" });
    return done(path, { type: "setup.linkIssued" });
  },
});

/** Refuses a link that is dead, before anyone fills in its form. */
export const previewSetup = query({
  input: linkInput,
  allow: anyone,
  run: async (scope, { token }) => ({ expiresAt: (await openLink(scope, "setup", token)).expiresAt }),
});

export const completeSetup = command({
  input: setupInput,
  allow: anyone,
  async run(scope, { token, ...account }) {
    if (!(await needsSetup(scope)))
      throw conflict("This server already has an administrator. Sign in instead.");
    await closeLink(scope, (await openLink(scope, "setup", token)).id);
    const { entry } = await createAccount(scope, { ...account, isAdministrator: true });
    return done({ email: account.email }, entry);
  },
});
