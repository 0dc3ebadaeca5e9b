import { pageNumber, pagingOf, rowsOf, searchWords } from "@priorwork/domain/records";
import { z } from "zod";
import { readOpenInvitations } from "../invitations/links";
import { administrator, query } from "../use-case";

const ACCOUNTS_PER_PAGE = 50;

/** One page of those whose name or address holds the words. */
export const listAccounts = query({
  input: z.object({ find: searchWords, page: pageNumber }).prefault({}),
  allow: administrator,
  async run(scope, { find, page }) {
    const holds = { contains: find.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
    const where = { OR: [{ name: holds }, { email: holds }] };
    const paging = pagingOf(await scope.tx.user.count({ where }), page, ACCOUNTS_PER_PAGE);
    const accounts = await scope.tx.user.findMany({
      where,
      ...rowsOf(paging),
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
    });
    return { accounts, paging, invitations: await readOpenInvitations(scope, { projectId: null }) };
  },
});
