import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { box } from "./editor-steps";
import { setScene } from "./scene";
import { field } from "./steps";
import { expect, test, type WorkspaceServer } from "./support";

test.describe.configure({ mode: "serial" });
test.use({ embedded: true });

const CSV = "ID,DIED\nH-1x,Y\nH-2x,N\nH-3x,N";
const STEPS = [{ step: "recode", column: "DIED", event: ["Y"], nonEvent: ["N"] }];
/** The pause between attempts grows to 15 s. */
const RETRIED = { timeout: 30_000 };

/** Opens the editor and a worksheet. `type` writes in both, and `expectSaved` finds that text on the server. */
async function openBoth(server: WorkspaceServer, editor: Page, worksheet: Page) {
  const { lead, api, place, path, ...scene } = await setScene(server, { fields: { method: "power" } });
  const { sourceId } = await scene.addFileSource("From a file", CSV, STEPS);
  await lead.open(editor, `${path}/analysis`);
  await lead.open(worksheet, `${path}/evidence/${sourceId}/harmonize`);
  const boxes = [box(editor, "Why this discount"), field(worksheet, "Coding evidence")];
  for (const each of boxes) await expect(each).toBeEditable();
  return {
    change: () => api.sources.save.mutate({ projectId: place.projectId, name: "A later study" }),
    async type(text: string) {
      for (const each of boxes) await each.fill(text);
    },
    async expectKept(text: string, why: string) {
      for (const page of [editor, worksheet])
        await expect(page.getByRole("alert").filter({ hasText: "kept only in this browser" })).toContainText(
          why,
        );
      for (const each of boxes) await expect(each).toHaveValue(text);
    },
    async expectSaved(text: string) {
      for (const page of [editor, worksheet])
        await expect(page.getByText("Draft saved")).toBeVisible(RETRIED);
      expect((await api.analysis.draft.query(place)).fields["rationale.discount"]).toBe(text);
      expect(JSON.stringify((await api.worksheets.get.query({ ...place, sourceId })).sheet)).toContain(text);
    },
  };
}

test("what is typed while the server is dead is saved when it is back", async ({
  page,
  openPage,
  server,
}) => {
  const pages = [page, await openPage()] as const;
  // The crash catches each page as it begins a refresh.
  for (const each of pages) await each.route(/_rsc=/, (route) => route.abort());
  const refreshes = pages.map((each) => each.waitForRequest(/_rsc=/));
  const both = await openBoth(server, ...pages);
  await both.change();
  await Promise.all(refreshes);
  await server.stop("SIGKILL");
  await both.type("Typed after the crash.");
  await both.expectKept("Typed after the crash.", "could not be reached");
  await server.start();
  for (const each of pages) await each.unrouteAll();
  await both.expectSaved("Typed after the crash.");
  await expect(page.getByText("A later study")).toBeAttached(RETRIED);
});

test("what is typed while the disk is full is saved when there is room", async ({
  page,
  openPage,
  server,
}) => {
  const folder = server.dataFolder;
  const aside = `${folder}-aside`;
  const mount = () =>
    spawnSync("mount", ["-t", "tmpfs", "-o", "size=150m,mode=700", "tmpfs", folder]).status === 0;
  await server.stop();
  cpSync(folder, aside, { recursive: true });
  const isMounted = mount();
  if (isMounted) cpSync(aside, folder, { recursive: true });
  rmSync(aside, { recursive: true });
  test.skip(!isMounted, "Only root can mount a small disk.");
  try {
    await server.start();
    const both = await openBoth(server, page, await openPage());
    const ballast = join(folder, "ballast");
    expect(() => writeFileSync(ballast, Buffer.alloc(150 * 2 ** 20))).toThrow("ENOSPC");
    // Too long to fit in a page that the database already has.
    const text = randomBytes(2400).toString("hex");
    await both.type(text);
    await both.expectKept(text, "disk is full");
    rmSync(ballast);
    await both.expectSaved(text);
  } finally {
    await server.stop("SIGKILL");
    execFileSync("umount", ["--lazy", folder]);
  }
});
