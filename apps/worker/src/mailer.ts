import { log } from "@priorwork/services/log";
import { claimMail, type Database, finishMail, MOST_MAIL_ATTEMPTS } from "@priorwork/services/worker";
import { createTransport } from "nodemailer";

export type MailSettings = {
  /** smtp://host:port or smtps://host:port, with a user and password if the server wants them. */
  url: string;
  from: string;
  /** The workspace's address, for links. */
  origin: string;
};

/** Well under the minute after which an e-mail in hand is tried again. */
const PATIENCE_MS = 10_000;

export function createMailer(db: Database, { url, from, origin }: MailSettings) {
  const { protocol, hostname, port, username, password } = new URL(url);
  const secure = protocol === "smtps:";
  const transport = createTransport({
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port) || (secure ? 465 : 587),
    secure,
    // A password is never sent in the clear.
    ...(username && {
      auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
      requireTLS: true,
    }),
    dnsTimeout: PATIENCE_MS,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });

  /** Tries the next e-mail that is due, and says whether there was one. */
  return async function sendNext(): Promise<boolean> {
    const mail = await claimMail(db, origin);
    if (!mail) return false;
    const { id, attempt, to, subject, text } = mail;
    try {
      await transport.sendMail({
        from: { name: "Priorwork", address: from },
        to: { name: "", address: to },
        subject,
        text,
        // The same for each attempt, so that a mailbox can tell a repeat.
        messageId: `<${id}@${from.split("@").at(-1)}>`,
        headers: { "Auto-Submitted": "auto-generated" },
      });
    } catch (error) {
      log.warn(`An e-mail was not sent (attempt ${attempt} of ${MOST_MAIL_ATTEMPTS}). ${String(error)}`);
      return true;
    }
    await finishMail(db, id);
    return true;
  };
}
