import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { extractText } from "unpdf";
import { box, cell, openSection, panel, resultRow } from "./editor-steps";
import { decide, expectResult, pickFile, syntheticCsv, uploadSource } from "./harmonize-steps";
import { setScene } from "./scene";
import { choose, CONSENT, expectHeading, field, follow, openTab, press, row } from "./steps";
import { expect, expectAccessible, test } from "./support";

/** Synthetic Weibull times with staggered entry, from sequences that need no random numbers. */
function participants(n: number, hazardRatio: number, arm: string): [number, string][] {
  return Array.from({ length: n }, (_, index) => {
    const death = 14 * (-Math.log1p(-((index * Math.SQRT2 + 0.5 / n) % 1)) / hazardRatio) ** 0.8;
    const lastSeen = 10 + 20 * ((index * Math.PI) % 1);
    return [1, `${arm},${Math.ceil(100 * Math.min(death, lastSeen)) / 100},${death <= lastSeen ? 1 : 0}`];
  });
}

const COLUMNS = "arm,months,died";
const HISTORY = syntheticCsv("earlier", COLUMNS, participants(240, 1.15, "P"));
const CURRENT = syntheticCsv("current", COLUMNS, [
  ...participants(70, 1, "P"),
  ...participants(140, 0.68, "A"),
]);

/**
 * From R 4.2 and survival 3.5, with follow-up censored at 24 months. With borrowing: a Poisson glm on the data split at
 * 6 and 12 months, with the history weighted 0.5. Without: coxph. Each has its Wald interval.
 */
const IN_R = { "With borrowing": [0.6389, 0.4913, 0.8309], "No borrowing": [0.6874, 0.489, 0.9664] } as const;

async function readTimes(page: Page): Promise<void> {
  await field(page, "Event").selectOption({ index: 1 });
  await expect(field(page, "Time")).toHaveValue("months, in months");
  await press(page, "Apply these answers");
}

/** The estimate and interval that lead a row. */
async function hazardRatioIn(page: Page, name: keyof typeof IN_R): Promise<string[]> {
  return (await resultRow(page, name).getByRole("cell").first().innerText()).match(/[\d.]+/g) ?? [];
}

test("goes from two uploaded files to a hazard ratio and a report", async ({ page, server }) => {
  const scene = await setScene(server, {
    measure: { endpoint: "timeToEvent", contrast: "ratio", better: "lower", unit: "months" },
    target: { name: "Overall survival", cutoff: "24 months" },
    sources: {},
  });
  const curves = page.getByRole("figure", { name: "Survival, observed and fitted" });

  await test.step("the history's file is harmonized", async () => {
    await scene.lead.open(page, `${scene.path}/evidence/new`);
    await uploadSource(page, "Earlier study", HISTORY);
    await readTimes(page);
    await expectResult(page, "Ready", "");
    await decide(page, "Follow-up", "Harmonize and borrow");
  });

  await test.step("the plan is made blind, on the prior and on hypothetical outcomes", async () => {
    await openTab(page, "Analysis");
    await openSection(page, "Cut points and landmarks");
    await field(page, "Cut points").selectOption("Fixed times");
    await box(page, /^Times/).fill("12; 6");
    await expect(box(page, /^Times/)).toHaveAccessibleDescription(/above the cut before it/);
    await box(page, /^Times/).fill("6; 12");
    await box(page, /^Landmarks/).fill("12");
    await expect(panel(page, "Results")).toContainText(
      "prior interval for the control survival at 12 months",
    );
    for (const [column, text] of Object.entries({ Participants: "150", Median: "15", "Follow-up": "24" }))
      await cell(page, "Treatment", column).fill(text);
    await expect(resultRow(page, "Single arm")).toContainText("if the history were biased");
    await expect(page.getByText("Draft saved")).toBeVisible();
  });

  await test.step("the trial's file is uploaded", async () => {
    await openTab(page, "Data");
    await follow(page, "Upload a data cut");
    await choose(page, "Final");
    await pickFile(page, CURRENT);
    await field(page, CONSENT).check();
    await press(page, "Upload and unblind");
    await field(page, "Arms").selectOption("arm: control P (70 rows), treatment A (140 rows)");
    await readTimes(page);
    await expectResult(page, "Ready", "Control");
    await press(page, "Record outcomes");
    await expectHeading(page, "Data");
  });

  const [median, lower, upper] = await test.step("the hazard ratios and the curves are R's", async () => {
    await openTab(page, "Analysis");
    await expect(resultRow(page, "No borrowing")).toBeVisible();
    for (const name of ["With borrowing", "No borrowing"] as const) {
      const gaps = (await hazardRatioIn(page, name)).map(
        (text, index) => Number(text) / (IN_R[name][index] ?? 0) - 1,
      );
      expect(
        gaps.map((gap) => Math.abs(gap) < 0.02),
        `${name}: ${gaps.join()}`,
      ).toEqual([true, true, true]);
    }
    // The numbers at risk every 5 months and the medians are survfit's, and the test is anova's on two such glms.
    await expect(curves.locator("g:has(> title:text-is('Treatment')) > text")).toHaveText([
      "Treatment",
      "140",
      "115",
      "89",
      "56",
      "27",
    ]);
    await expect(panel(page, "Medians, survival and restricted means")).toContainText(
      "control 10.4 months; treatment 14.1 months",
    );
    await expect(page.getByRole("figure", { name: "Check of proportional hazards" })).toContainText(
      "χ² = 0.0732 on 2 degrees of freedom, p = 0.964",
    );
    await expectAccessible(page);
    await press(page, "Table of Survival, observed and fitted");
    await expect(row(page, "Control, Kaplan–Meier").first()).toContainText("70");
    return hazardRatioIn(page, "With borrowing");
  });

  await test.step("the report has them, on the page and in print", async () => {
    const { draft, cuts } = await scene.api.analysis.editor.query(scene.place);
    const cutId = cuts[0]?.id;
    await scene.saveVersion({ fields: draft.fields, cutId });
    await page.goto(`${scene.path}/report?document=report&version=1&cut=${cutId}`);
    const expected = [
      `hazard ratio is ${median} (95% credible interval ${lower} to ${upper})`,
      "Cut points: 6 and 12 months",
      "Restricted mean survival up to 12 months",
      "Number at risk",
      "Post hoc",
    ];
    for (const words of expected) await expect(page.getByRole("article")).toContainText(words);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      panel(page, "This document").getByRole("button", { name: "PDF" }).click(),
    ]);
    const { text } = await extractText(new Uint8Array(await readFile(await file.path())), {
      mergePages: true,
    });
    for (const words of expected) expect(text.replace(/\s/g, "")).toContain(words.replace(/\s/g, ""));
  });

  await test.step("its bundle verifies, and is imported with the same figures", async () => {
    await page.goto(`${scene.projectPath}/settings`);
    await press(page, "Export a bundle");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
    const buffer = await readFile(await file.path());
    await page.goto("/");
    await follow(page, "Import a bundle");
    await field(page, "Choose a bundle").setInputFiles({
      name: "bundle.zip",
      mimeType: "application/zip",
      buffer,
    });
    await follow(page, "Version 1");
    await expect(row(page, "Primary analysis").last()).toContainText(`${lower} to ${upper}`);
  });
});
