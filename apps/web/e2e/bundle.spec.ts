import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { openBundle, writeZip } from "@priorwork/report/bundle";
import { setScene } from "./scene";
import { expectHeading, field, follow, press, row } from "./steps";
import { expect, expectAccessible, test } from "./support";

async function saved(page: Page, start: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFile(await download.path());
}

const offer = (page: Page, name: string, buffer: Buffer) =>
  field(page, "Choose a bundle").setInputFiles({ name, mimeType: "application/zip", buffer });

async function withOtherOutcomes(zip: Buffer): Promise<Buffer> {
  const members = new Map<string, Uint8Array>();
  for (const [path, { bytes = [] }] of (await openBundle(zip)).members) {
    const original = Buffer.from(bytes);
    const isCut = path.startsWith("cuts/");
    members.set(path, isCut ? Buffer.from(String(original).replace('"events":18', '"events":8')) : original);
  }
  return writeZip(members, new Date());
}

test("a bundle is exported, refused once it is changed, and imported for its readers alone", async ({
  page,
  server,
}) => {
  const fields = { method: "power", discount: "0.5", "initial.0.a": "1", "initial.0.b": "1" };
  const scene = await setScene(server, { name: "Bundled trial", fields });
  const viewer = await scene.addMember("viewer");
  const cut = await scene.enterCut({ control: { events: 18, n: 90 }, treatment: { events: 2, n: 92 } });
  await scene.saveVersion({ cutId: cut.id });

  await scene.lead.open(page, `${scene.projectPath}/settings`);
  await press(page, "Export a bundle");
  const fingerprint = await page.getByRole("dialog").locator("code").innerText();
  const zip = await saved(page, () => press(page, "Export"));

  await page.goto("/");
  await follow(page, "Import a bundle");
  await offer(page, "changed.zip", await withOtherOutcomes(zip));
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "cuts/final/revision-1.json: It was changed",
  );
  expect(await scene.api.imports.list.query()).toEqual([]);

  await offer(page, "bundle.zip", zip);
  await expectHeading(page, "Bundled trial");
  await expect(page.getByRole("main")).toContainText(
    "Imported, read-only record, signed with this server's own key",
  );
  await expect(page.getByRole("main")).toContainText(fingerprint);
  await expect(row(page, "Version 1").first()).toContainText(/Post hoc.*Rule met; without borrowing, met/);
  await expectAccessible(page);
  expect((await saved(page, () => follow(page, "Download the bundle"))).equals(zip)).toBe(true);

  expect(await viewer.api.imports.list.query()).toEqual([]);
  await press(page, "Add a reader");
  await field(page, "E-mail address of their account").fill(viewer.email);
  await press(page, "Add reader");
  await expect(row(page, viewer.email)).toBeVisible();
  expect(await viewer.api.imports.list.query()).toMatchObject([{ name: "Bundled trial" }]);

  await follow(page, "Version 1");
  // Beta(1 + 2, 1 + 90) less Beta(1 + 12 + 18, 1 + 48 + 72) has a mean of 3/94 − 31/152.
  await expect(row(page, "Primary analysis").last()).toContainText("−17.2");
  await follow(page, "Bundled trial");
  await follow(page, "Audit trail");
  await expect(page.getByRole("row").last()).toContainText("exported the record as a bundle");
});
