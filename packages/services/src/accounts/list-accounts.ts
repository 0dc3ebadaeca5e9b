import { z } from "zod";
import { readOpenInvitations } from "../invitations/links";
import { administrator, query } from "../use-case";

export const listAccounts = query({
  input: z.void(),
  allow: administrator,
  run: async (scope) => ({
    accounts: await scope.tx.user.findMany({
      orderBy: [{ name: "asc" }, { email: "asc" }],
      select: {
        id: true,
        name: true,
        email: true,
        isAdministrator: true,
        createdAt: true,
        deactivatedAt: true,
        secondFactor: { select: { isOn: true } },
        identity: { select: { issuer: true } },
      },
    }),
    invitations: await readOpenInvitations(scope, { projectId: null }),
  }),
});
