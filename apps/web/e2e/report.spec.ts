import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import mammoth from "mammoth";
import { extractText } from "unpdf";
import { sign } from "./review-steps";
import { setScene } from "./scene";
import { field, openTab, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

const RATIONALE = "Same sites <b>five</b> years earlier: Müller & Ωμέγα.";
const PLAN = {
  method: "power",
  discount: "0.5",
  "initial.0.a": "1",
  "initial.0.b": "1",
  "rationale.discount": RATIONALE,
};
const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } };

const READERS = {
  PDF: async (bytes: Buffer) => (await extractText(new Uint8Array(bytes), { mergePages: true })).text,
  Word: async (buffer: Buffer) => (await mammoth.extractRawText({ buffer })).value,
  HTML: async (bytes: Buffer) =>
    String(bytes).replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"),
};

const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const packed = (text: string) => text.replace(/\s/g, "");

/** One decimal, but never fewer than two digits. */
function percent(share: number | null | undefined): string {
  const value = 100 * Number(share);
  return (Math.abs(value) < 1 ? value.toPrecision(2) : value.toFixed(1)).replace("-", "−");
}

async function download(within: Locator, format: string): Promise<Buffer> {
  const [file] = await Promise.all([
    within.page().waitForEvent("download"),
    within.getByRole("button", { name: format }).first().click(),
  ]);
  return readFile(await file.path());
}

test("a closed report is released, signed, and found with its stored figures in all three formats", async ({
  page,
  server,
  openPage,
}) => {
  const scene = await setScene(server, { fields: PLAN });
  const { api, place, path } = scene;
  const [reviewer, custodian] = [await scene.addMember("reviewer"), await scene.addMember("custodian")];
  await scene.saveVersion();
  const version = { ...place, number: 1 };
  const shown = page.getByRole("article");

  await test.step("the plan is a draft, and lists its gaps with their places", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await reviewer.open(page, scene.projectPath);
    await openTab(page, "Report");
    await expect(shown).toContainText(RATIONALE);
    await expect(shown).toContainText("DRAFT: not signed");
    await expect(panel(page, "This document")).toContainText("Version 1 is not locked");
    const gap = panel(page, "Completeness").getByRole("link", { name: /There is no design/ });
    await expect(gap).toHaveAttribute("href", `${path}/design`);
    await press(page, "Copy");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/power prior.*\n1\. Ibrahim/s);
    await expectAccessible(page);
  });

  await api.review.request.mutate({ ...version, approverIds: [reviewer.userId] });
  const { items, hash } = await reviewer.api.review.get.query(version);
  for (const item of items) await reviewer.api.review.tick.mutate({ ...version, ...item, ticked: true });
  const approval = {
    hash,
    meaning: "approval",
    password: reviewer.password,
    hasSeenOutcomes: false,
  } as const;
  await reviewer.api.review.sign.mutate({ ...version, ...approval });
  const { id: cutId } = await scene.enterCut(OUTCOMES, custodian);
  const reportPath = `${path}/report?document=report&version=1&cut=${cutId}`;

  await test.step("only the custodian has a report of the sealed cut", async () => {
    const { runId } = await custodian.api.analysis.runVersion.mutate({ ...version, cutId });
    const state = async () => (await custodian.api.runs.status.query({ ...place, runId })).state;
    await expect.poll(state).toBe("done");
    const closed = await custodian.open(await openPage(), reportPath);
    await expect(closed.getByRole("article")).toContainText("CLOSED: sealed outcomes");
    await closed.close();
    await page.goto(reportPath);
    await expect(page.getByText("“Final” is sealed until a lead releases it.")).toBeVisible();
    await expect(shown).toBeHidden();
  });

  const cut = { projectId: place.projectId, cutId };
  const released = { ...cut, ...(await api.review.release.query(cut)), confirmUnblinding: true };
  await api.cuts.release.mutate({ ...released, password: scene.lead.password });

  await test.step("the reviewer signs the report", async () => {
    await expect(shown).toContainText("Results of version 1: prespecified");
    await press(page, "Sign this document");
    await sign(page, reviewer.password, true);
    await expect(panel(page, "Signed documents")).toContainText("Approved by Reviewer");
    await expect(shown).not.toContainText("DRAFT");
  });

  await test.step("each format has the stored figures", async () => {
    const [run] = (await api.analysis.version.query(version)).runs;
    const { effect, noBorrowing, decision } = run?.result ?? {};
    const expected = [
      `${percent(effect?.mean)} (${percent(effect?.lower)} to ${percent(effect?.upper)})`,
      `${percent(noBorrowing?.effect?.mean)} percentage points`,
      `is ${percent(decision?.criteria[0]?.posterior)}%`,
      // The mean of Beta(1 + 12 + 18, 1 + 48 + 72).
      "20.4 (14.4 to 27.1)",
      RATIONALE,
      hash,
      "Had seen outcomes.",
    ];
    for (const [format, read] of Object.entries(READERS)) {
      const text = packed(await read(await download(panel(page, "This document"), format)));
      for (const words of expected) expect(text, format).toContain(packed(words));
    }
  });

  await test.step("a withdrawal shows, and makes the document a draft again", async () => {
    await press(page, "Withdraw");
    await field(page, "Why you withdraw it").fill("I misread a table.");
    await field(page, "Your password").fill(reviewer.password);
    await press(page, "Withdraw signature");
    await expect(panel(page, "Signed documents")).toContainText("I misread a table.");
    await expect(shown).toContainText("DRAFT: not signed");
  });
});
