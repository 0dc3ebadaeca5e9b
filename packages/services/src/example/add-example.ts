import { randomBytes } from "node:crypto";
import { keptSecret } from "@priorwork/db";
import { z } from "zod";
import { hashPassword } from "../accounts/passwords";
import { revokeSession } from "../accounts/revoke-session";
import { signIn } from "../accounts/sign-in";
import { leaveProject } from "../members/remove-member";
import {
  type Caller,
  command,
  conflict,
  doneIfAny,
  type Entry,
  query,
  signedIn,
  unrecorded,
  type UseCase,
} from "../use-case";
import { admit, buildExample, CAST, type Cast } from "./build-example";

const accountId = (role: string) => `example-${role}`;

const findOwnExample = query({
  input: z.void(),
  allow: signedIn,
  async run({ tx, actor }) {
    const written = { revisions: { some: { authorId: accountId("analyst") } } };
    const where = {
      archivedAt: null,
      memberships: { some: { userId: actor.id } },
      targets: { some: written },
    };
    return { email: actor.email, project: await tx.project.findFirst({ where, select: { id: true } }) };
  },
});

/** One set of accounts serves every example. Only the server knows their password, and no mail can reach them. */
const provideAccounts = command({
  input: z.object({ passwordHash: z.string() }),
  allow: signedIn,
  async run({ tx }, { passwordHash }) {
    const events: Entry[] = [];
    const emails: string[] = [];
    for (const role of CAST) {
      const id = accountId(role);
      let user = await tx.user.findUnique({ where: { id } });
      if (user?.deactivatedAt) throw conflict("An administrator has deactivated the example's accounts.");
      // An administrator's reset link could have changed the password.
      if (user) await tx.user.update({ where: { id }, data: { passwordHash } });
      else {
        const email = `${role}.${randomBytes(4).toString("hex")}@example.invalid`;
        user = await tx.user.create({ data: { id, email, name: `Example ${role}`, passwordHash } });
        events.push({ type: "account.created", userId: id, email, isAdministrator: false });
      }
      emails.push(user.email);
    }
    return events.length > 0 ? doneIfAny(emails, events) : unrecorded(emails);
  },
});

export async function signInPlayer(db: Caller["db"], email: string, password: string) {
  return { db, email, password, ...(await signIn({ db, sessionId: null }, { email, password })) };
}

/**
 * Example accounts play the whole history, make the caller the project's lead, and leave. Until then the caller is no
 * member, so a failure leaves nothing half built on their Home. Whoever has an example already is given that one.
 */
export const addExample: UseCase<void, { projectId: string }> = async (caller) => {
  const { db } = caller;
  const { email, project } = await findOwnExample(caller, undefined);
  if (project) return { projectId: project.id };

  const password = await keptSecret(db, "example");
  const emails = await provideAccounts(caller, { passwordHash: await hashPassword(password) });
  const players = await Promise.all(emails.map((own) => signInPlayer(db, own, password)));
  try {
    const cast = Object.fromEntries(CAST.map((role, index) => [role, players[index]])) as Cast;
    const { projectId } = (await buildExample(cast)).at;
    await admit(cast.lead, projectId, { ...caller, email }, "lead");
    for (const player of players.toReversed()) await leaveProject(player, { projectId });
    return { projectId };
  } finally {
    for (const player of players) await revokeSession(player, { sessionId: player.sessionId });
  }
};
