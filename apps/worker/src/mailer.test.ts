import { once } from "node:events";
import { text } from "node:stream/consumers";
import * as app from "@priorwork/services";
import { readLog } from "@priorwork/services/log/testing";
import { addTrial, createTestDatabase } from "@priorwork/services/testing";
import { MOST_MAIL_ATTEMPTS } from "@priorwork/services/worker";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeEach, expect, test } from "vitest";
import { createMailer } from "./mailer";

const { db, close } = await createTestDatabase();
const log = readLog();

let inbox: { to: string[]; message: string }[] = [];
let passwords: string[] = [];
let isBusy = false;
const server = new SMTPServer({
  authOptional: true,
  allowInsecureAuth: true,
  disabledCommands: ["STARTTLS"],
  disableReverseLookup: true,
  onAuth({ username, password }, _session, answer) {
    passwords.push(password);
    answer(null, { user: username });
  },
  onMailFrom: (_from, _session, answer) =>
    answer(isBusy ? Object.assign(new Error("Try later"), { responseCode: 451 }) : null),
  onData(stream, { envelope }, answer) {
    void text(stream).then((raw) => {
      // Long lines are folded in transit.
      const message = raw.replaceAll("=\r\n", "").replaceAll("\r\n ", " ");
      inbox.push({ to: envelope.rcptTo.map(({ address }) => address), message });
      answer();
    });
  },
});
await once(server.listen(0, "127.0.0.1"), "listening");

const mailer = (credentials = "") =>
  createMailer(db, {
    url: `smtp://${credentials}127.0.0.1:${server.server.address().port}`,
    from: "priorwork@example.org",
    origin: "https://priorwork.example.org",
  });

async function sendAll(sendNext = mailer()) {
  while (await sendNext());
}

/** Stands for the wait between attempts. */
const skipWait = () =>
  db.notification.updateMany({ where: { mailDueAt: { not: null } }, data: { mailDueAt: new Date(0) } });

const trial = await addTrial(db);
const { threadId } = await app.startThread(trial.lead, {
  ...trial.at,
  subject: "field",
  subjectKey: "discount",
  body: "@analyst Why?",
});
const reply = (body = "Because") => app.replyToThread(trial.analyst, { ...trial.at, threadId, body });

beforeEach(async () => {
  await db.notification.deleteMany();
  [inbox, passwords, isBusy] = [[], [], false];
  log.lines.splice(0);
});

afterAll(async () => {
  log.stop();
  await new Promise((closed) => server.close(closed));
  await close();
});

test("an e-mail goes once to its member, with a link and nothing that anybody typed", async () => {
  const name = "Planted\r\nBcc: other@example.org";
  await db.user.update({ where: { id: trial.analyst.userId }, data: { name } });
  await db.project.update({ where: { id: trial.projectId }, data: { name } });
  await reply("Planted: the difference was 13.0417");
  await Promise.all([sendAll(), sendAll()]);
  await skipWait();
  await sendAll();

  expect(inbox.map(({ to }) => to)).toEqual([[trial.lead.email]]);
  const [{ message }] = inbox;
  expect(message).toContain("From: Priorwork <priorwork@example.org>\r\n");
  expect(message).toContain("Subject: Priorwork: A colleague replied in a thread\r\n");
  expect(message).toContain(
    `https://priorwork.example.org/projects/${trial.projectId}/discussion/${threadId}`,
  );
  expect(message).not.toMatch(/Planted|Bcc|13\.0417/);
});

test("a refused e-mail waits, and is sent when the server recovers", async () => {
  isBusy = true;
  await reply();
  await sendAll();
  expect(log.lines).toMatchObject([
    { level: "warn", msg: expect.stringMatching(/attempt 1 of 10.*451 Try later/) },
  ]);
  isBusy = false;
  await sendAll();
  expect(inbox).toEqual([]);
  await skipWait();
  await sendAll();
  expect(inbox).toHaveLength(1);
});

test("after the last attempt it is given up, and the notification stays", async () => {
  isBusy = true;
  await reply();
  await db.notification.updateMany({ data: { mailAttempts: MOST_MAIL_ATTEMPTS - 1 } });
  await sendAll();
  isBusy = false;
  await skipWait();
  await sendAll();
  expect([inbox.length, (await app.listNotifications(trial.lead)).unread]).toEqual([0, 1]);
});

test("a password is not given to a server without TLS, nor logged", async () => {
  await reply();
  await sendAll(mailer("user:hidden-word@"));
  expect([inbox, passwords]).toEqual([[], []]);
  expect(log.lines).toMatchObject([{ level: "warn", msg: expect.not.stringContaining("hidden-word") }]);
});

test("nothing is sent of old news, or to someone who has since been removed", async () => {
  await reply();
  await db.notification.updateMany({ data: { createdAt: new Date(0) } });
  await app.replyToThread(trial.lead, { ...trial.at, threadId, body: "Thanks" });
  await app.removeMember(trial.lead, { projectId: trial.projectId, userId: trial.analyst.userId });
  expect(await db.notification.count()).toBe(2);
  await sendAll();
  expect(inbox).toEqual([]);
});
