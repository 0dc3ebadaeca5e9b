import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { addCohorts } from "./covariate-scene";
import { downloadText } from "./download";
import { box, openSection, panel, resultRow } from "./editor-steps";
import { setScene } from "./scene";
import { choose, field, press } from "./steps";
import { expect, expectAccessible, test } from "./support";

/**
 * From R 4.2: glm for the scores, then a glm of the outcome with the history weighted, and its predictions averaged
 * over the trial. The posterior differs a little from these estimates of maximum likelihood.
 */
const IN_R = {
  effectiveSize: 157.2,
  halfDiscount: -0.1537,
  inFull: -0.159,
  alone: -0.136,
  oddsRatio: 0.4107,
};

const figureIn = async (place: Locator) => Number.parseFloat((await place.innerText()).replace("−", "-"));
const leading = (row: Locator) => figureIn(row.getByRole("cell").first());

test("weights the history while blind, and adjusts for covariates once released", async ({
  page,
  server,
}) => {
  const scene = await setScene(server, { sources: {}, fields: { method: "power", discount: "0.5" } });
  const { api, place, path, lead } = scene;
  const cutId = await addCohorts(scene, await scene.addMember("custodian"));
  const adjusted = page.getByRole("group", { name: "Adjust for" });
  const balance = page.getByRole("figure", { name: "Balance before and after weighting" });

  await test.step("overlap and balance show under the seal, and no result does", async () => {
    await lead.open(page, `${path}/analysis`);
    await openSection(page, "Covariates");
    const toggle = field(page, "Adjust or weight for baseline characteristics");
    await toggle.check();
    await expect(toggle).toHaveAccessibleDescription(/Tick at least one characteristic/);
    for (const name of ["Age", "Stage"]) await adjusted.getByRole("checkbox", { name, exact: true }).check();
    await field(page, "Weight the history").check();
    await expect(balance).toContainText("−0.55, 0.02");
    const weights = panel(page, "The weights");
    expect(
      Math.abs((await figureIn(weights.getByRole("definition").first())) - IN_R.effectiveSize),
    ).toBeLessThan(1.5);
    await expect(weights).toContainText("Controls trimmed5");
    await expect(panel(page, "Results")).toContainText("not weighted or adjusted");
    await expect(resultRow(page, "With borrowing")).toBeHidden();
    expect(await downloadText(page, "Overlap of propensity scores", "CSV table")).toContain(
      "Historical controls, weighted",
    );
    await expectAccessible(page);
    await choose(page, "Conditional");
    await expect(page.getByRole("radiogroup", { name: "Target effect" })).toHaveAccessibleDescription(
      /not the target's contrast/,
    );
    await choose(page, "Marginal");
    await expect(page.getByText("Draft saved")).toBeVisible();
  });

  const { fields } = (await api.analysis.editor.query(place)).draft;
  await test.step("the plan has the model and the balance", async () => {
    await scene.saveVersion({ fields });
    await page.goto(`${path}/report?document=plan&version=1`);
    for (const words of ["adjusted for Age and Stage", "Propensity weights", "−0.55, 0.02"])
      await expect(page.getByRole("article")).toContainText(words);
  });

  const cut = { projectId: place.projectId, cutId };
  const confirmed = { confirmUnblinding: true, confirmNoPlan: true, password: lead.password };
  await api.cuts.release.mutate({ ...cut, ...(await api.review.release.query(cut)), ...confirmed });
  const effects = page.getByRole("table", { name: "Marginal and conditional effects" });

  await test.step("the server's preview gives R's effects, and follows the discount", async () => {
    await page.goto(`${path}/analysis`);
    await expect(resultRow(page, "No borrowing")).toBeVisible();
    await choose(page, "Proportion");
    expect(await leading(resultRow(page, "With borrowing"))).toBeCloseTo(IN_R.halfDiscount, 2);
    expect(await leading(resultRow(page, "No borrowing"))).toBeCloseTo(IN_R.alone, 2);
    await expect(effects).toContainText("Marginal effect: the target");
    await expectAccessible(page);
    await box(page, "Discount").fill("1");
    await expect(page.getByText("Fitting on the server")).toBeVisible();
    await expect(panel(page, "The model in words")).toContainText("at a discount of 1,");
    expect(await leading(resultRow(page, "With borrowing"))).toBeCloseTo(IN_R.inFull, 2);
    expect(await leading(effects.getByRole("row", { name: "Odds ratio" }))).toBeCloseTo(IN_R.oddsRatio, 1);
  });

  await test.step("a stored version has the same figures, its rows for R, and a report", async () => {
    const previewed = await effects.innerText();
    await scene.saveVersion({ fields: { ...fields, discount: "1" }, cutId });
    await page.goto(`${path}/analysis/versions/2`);
    expect(await effects.innerText()).toBe(previewed);
    await expect(balance).toContainText("−0.55, 0.02");
    await press(page, "Check in R");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("menuitem", { name: "Primary analysis, with participants' rows" }).click(),
    ]);
    const zipped = unzipSync(await readFile(await file.path()));
    expect(Object.keys(zipped)).toEqual(["check.R", "current.csv", "historical-1.csv", "population.csv"]);
    expect(strFromU8(zipped["current.csv"]).trim().split("\n")).toHaveLength(211);

    await page.goto(`${path}/report?document=report&version=2&cut=${cutId}`);
    for (const words of [
      "mean of the marginal risk difference",
      "both fits pass every convergence check",
      "Pareto k",
    ])
      await expect(page.getByRole("article")).toContainText(words);
  });
});
