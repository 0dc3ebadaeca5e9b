// The worker's side of a notification. No transaction is open while it talks to the mail server.
import type { Database } from "@priorwork/db";
import { type Notice, noticeAsMail } from "@priorwork/domain/notifications";
import { unpack } from "../use-case";

/** The wait doubles from a minute, so the last of these comes eight and a half hours after the first. */
export const MOST_MAIL_ATTEMPTS = 10;

type Claimed = { id: string; userId: string; projectId: string; content: string; mailAttempts: number };

/**
 * The next e-mail that is due. Taking it also sets its next attempt, so one that fails, or whose worker dies, comes
 * round again unless `finishMail` is called. News over a day old is dropped, as when SMTP is first switched on.
 */
export async function claimMail(db: Database, origin: string) {
  await db.$executeRaw`
    UPDATE "Notification" SET "mailDueAt" = NULL
    WHERE "mailDueAt" IS NOT NULL AND "createdAt" < clock_timestamp() - interval '1 day'`;
  for (;;) {
    const [claimed] = await db.$queryRaw<Claimed[]>`
      UPDATE "Notification" SET
        "mailAttempts" = "mailAttempts" + 1,
        "mailDueAt" = CASE WHEN "mailAttempts" + 1 < ${MOST_MAIL_ATTEMPTS}
          THEN clock_timestamp() + interval '1 minute' * 2 ^ "mailAttempts" END
      WHERE id = (
        SELECT id FROM "Notification" WHERE "mailDueAt" <= now()
        ORDER BY "mailDueAt" LIMIT 1 FOR UPDATE SKIP LOCKED)
      RETURNING id, "userId", "projectId", content, "mailAttempts"`;
    if (!claimed) return null;
    const { id, userId, projectId, content, mailAttempts: attempt } = claimed;
    const member = await db.user.findFirst({
      where: { id: userId, deactivatedAt: null, memberships: { some: { projectId } } },
      select: { email: true },
    });
    // The example's accounts have addresses that exist nowhere (RFC 2606).
    if (member && !member.email.endsWith(".invalid")) {
      return { id, attempt, to: member.email, ...noticeAsMail(origin, projectId, unpack<Notice>(content)) };
    }
    await finishMail(db, id);
  }
}

export async function finishMail(db: Database, id: string): Promise<void> {
  await db.notification.update({ where: { id }, data: { mailDueAt: null } });
}
