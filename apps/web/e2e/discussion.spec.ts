import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { setScene } from "./scene";
import { submitCredentials } from "./steps";
import { test as base, expect, expectAccessible } from "./support";
import { newServer } from "./support/servers";

const inbox: string[] = [];

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern
  server: async ({}, provide) => {
    const smtp = new SMTPServer({
      disabledCommands: ["AUTH", "STARTTLS"],
      disableReverseLookup: true,
      onData: (stream, _session, answer) =>
        void text(stream).then((message) => {
          inbox.push(message.replaceAll("=\r\n", ""));
          answer();
        }),
    });
    await once(smtp.listen(0, "127.0.0.1"), "listening");
    const { port } = smtp.server.address() as AddressInfo;
    const server = await newServer({
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      SMTP_FROM: "priorwork@example.org",
    });
    await server.start();
    await provide(server);
    await server.dispose();
    smtp.close();
  },
});

const MARKUP = "<b>Half</b> & <img src=x onerror=alert(1)>";

test("a mention leads to a reply, an edit and a resolved thread, with no reload", async ({
  page,
  server,
  openPage,
}) => {
  const scene = await setScene(server, { fields: { method: "power", discount: "0.5" } });
  const reviewer = await scene.addMember("reviewer");
  await scene.addMember("reviewer", "Second reviewer");
  await scene.saveVersion();
  await scene.lead.open(page, `${scene.path}/analysis`);
  const other = await reviewer.open(await openPage(), "/");
  const marker = page.getByTitle("Threads on “Discount”");
  const drawer = page.getByRole("dialog", { name: "Discount" });

  await test.step("the lead mentions the reviewer by keyboard", async () => {
    await marker.click();
    const box = drawer.getByLabel("New thread");
    await expect(box).toBeFocused();
    await box.pressSequentially("@rev");
    await expect(drawer.getByRole("option")).toHaveText([/^Reviewer/, /^Second reviewer/]);
    await expectAccessible(page);
    await box.press("Escape");
    await expect(drawer.getByRole("listbox")).toBeHidden();
    for (const key of ["i", "ArrowDown", "ArrowUp", "Enter"]) await box.press(key);
    await expect(box).toHaveValue("@Reviewer ");

    await box.press("Escape");
    await expect(marker).toBeFocused();
    await marker.press("Enter");
    await expect(box).toBeFocused();
    await page.keyboard.insertText(MARKUP);
    await box.press("Control+Enter");
    await expect(drawer.getByRole("listitem")).toContainText(`Version 1Edit@Reviewer ${MARKUP}`);
    await expect(marker).toHaveAccessibleName("Discuss 1 open");
    await expect(drawer.getByRole("button", { name: "Start another thread" })).toBeFocused();
  });

  await test.step("the reviewer is told, follows the notification and replies", async () => {
    await expect(other.getByRole("list", { name: "Waiting for you" })).toContainText(
      "Answer a mention on “Discount”",
    );
    await other.getByRole("button", { name: "Notifications, 1 unread" }).click();
    await expectAccessible(other);
    await other.getByRole("link", { name: /mentioned you in a thread/ }).click();
    await expect(other.getByRole("article")).toContainText(MARKUP);
    await expect(other.getByRole("button", { name: "Notifications", exact: true })).toBeVisible();

    await drawer.getByLabel("Your reply").fill("Not sent yet");
    await other.getByLabel("Your reply").fill("Too generous");
    await other.getByRole("button", { name: "Reply" }).click();
    await expect(drawer.getByRole("listitem").last()).toContainText("Too generous");
    await expect(drawer.getByLabel("Your reply")).toHaveValue("Not sent yet");
  });

  await test.step("an edit shows its history", async () => {
    await other.getByRole("button", { name: "Edit" }).click();
    await other.getByLabel("Your comment").fill("Reasonable after all");
    await other.getByRole("button", { name: "Save the edit" }).click();
    await expect(drawer.getByText("Reasonable after all")).toBeVisible();
    await drawer.getByText("Edited").click();
    await expect(drawer.getByRole("list", { name: "Earlier texts" })).toContainText("Too generous");
  });

  await test.step("the e-mail's link leads through signing in to the thread", async () => {
    const isMention = (message: string) => message.includes(`To: ${reviewer.email}`);
    await expect.poll(() => inbox.filter(isMention)).toEqual([expect.stringContaining("mentioned you")]);
    const link = inbox.find(isMention)?.match(/^http\S+/m)?.[0] ?? "";
    await other.context().clearCookies();
    await other.goto(link);
    await submitCredentials(other, reviewer);
    await expect(other.getByRole("article")).toContainText("Reasonable after all");
    await expect(other.getByRole("link", { name: "Review version 1" })).toHaveAttribute(
      "href",
      /review\/1#prior-discount$/,
    );
  });

  await test.step("resolving shows to both, and in the project's list", async () => {
    await drawer.getByRole("button", { name: "Resolve" }).click();
    await expect(marker).toHaveAccessibleName("Discuss (resolved)");
    await expect(other.getByRole("button", { name: "Reopen" })).toBeVisible();
    await other.goto(`${scene.projectPath}/discussion?show=resolved`);
    await expect(other.getByRole("table", { name: "Threads" })).toContainText(MARKUP);
  });
});
