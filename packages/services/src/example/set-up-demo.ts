import { type Role, ROLES } from "@priorwork/domain/access";
import { completeSetup } from "../accounts/set-up";
import { acceptInvitation } from "../invitations/accept-invitation";
import { inviteAccount } from "../invitations/invite";
import { tokenOf } from "../invitations/links";
import type { Caller } from "../use-case";
import { signInPlayer } from "./add-example";
import { admit, buildExample, Example, type Player } from "./build-example";
import { AFTERTHOUGHT_REASON } from "./content";

export const demoAddress = (role: Role): string => `${role}@example.org`;

/** One signed-in account for each role. The lead is the administrator. */
export async function createDemoAccounts(db: Caller["db"], setupPath: string, password: string) {
  const visitor = { db, sessionId: null };
  const account = (role: Role) => ({ name: `Example ${role}`, password });
  await completeSetup(visitor, { token: tokenOf(setupPath), email: demoAddress("lead"), ...account("lead") });
  const lead = await signInPlayer(db, demoAddress("lead"), password);
  const players: [Role, Player][] = [["lead", lead]];
  for (const role of ROLES.filter((other) => other !== "lead")) {
    const { path } = await inviteAccount(lead, { email: demoAddress(role) });
    await acceptInvitation(visitor, { token: tokenOf(path), account: account(role) });
    players.push([role, await signInPlayer(db, demoAddress(role), password)]);
  }
  return Object.fromEntries(players) as Record<Role, Player>;
}

/** Fills a new instance with those accounts, the whole example, and a copy of it that is still blind. */
export async function setUpDemo(db: Caller["db"], setupPath: string, password: string): Promise<void> {
  const cast = await createDemoAccounts(db, setupPath, password);
  const whole = await buildExample(cast);
  await whole.requestReview(AFTERTHOUGHT_REASON);
  const blind = await Example.begin(cast, "Example: the same trial, still blind (synthetic)");
  for (const { projectId } of [whole.at, blind.at]) await admit(cast.lead, projectId, cast.viewer, "viewer");
}
