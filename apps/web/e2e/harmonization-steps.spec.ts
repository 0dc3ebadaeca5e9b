import type { Page } from "@playwright/test";
import {
  addStep,
  addStepFromMenu,
  classify,
  codeEvent,
  expectResult,
  step,
  syntheticCsv,
  uploadSource,
} from "./harmonize-steps";
import { choose, createProject, createTarget, field, join, press, setUp, startProject } from "./steps";
import { expect, expectAccessible, test } from "./support";

test.describe.configure({ mode: "serial" });

const FILE = syntheticCsv("kinds", "stroke,bleed,before,after,relapses,weeks", [
  [2, "Y,N,20,16,3,2"],
  [3, "N,Y,20,18,1,10"],
  [5, "N,N,20,20,0,10"],
]);

const flow = (page: Page) => page.getByRole("img", { name: /^Participant flow/ });

async function set(page: Page, choices: Record<string, string>, texts: Record<string, string> = {}) {
  for (const [label, option] of Object.entries(choices)) await field(page, label).selectOption(option);
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
}

test("builds an event from components, and times it in intervals", async ({ page, server }) => {
  await setUp(page, server);
  await createProject(page);
  await createTarget(page);
  await uploadSource(page, "Composite", FILE);
  await addStepFromMenu(page, "Composite event");
  for (const [index, column] of ["stroke", "bleed"].entries()) {
    const component = page.getByRole("group", { name: `Component ${index + 1}` });
    await component.getByLabel("Column of the outcome").selectOption(column);
    await classify(component, { Y: "Event", N: "No event" });
  }
  await expectResult(page, "Ready", "Event rate 0.500 (5/10)");
  await expectAccessible(page);

  await addStepFromMenu(page, "Convert a time");
  await set(
    page,
    { "Column of the time": "weeks", From: "weeks", To: "days" },
    { "Name for the new column": "days" },
  );
  await addStepFromMenu(page, "Sum by interval");
  await set(page, { "Time of event or last contact": "days" }, { "Cut at": "7; 21", "Censor at": "30" });
  // Two events at day 14, and eight participants censored at day 30.
  await expect(flow(page)).toContainText("(2 in 268.0)");
  await expectResult(page, "Paused", "The target's outcome is binary");
});

test("derives measurements, and keeps a half-built step as it was typed", async ({ page }) => {
  await startProject(page, "Measurements");
  await uploadSource(page, "Measured", FILE);
  await addStepFromMenu(page, "Change from baseline");
  await set(page, { "Later value": "after", Baseline: "before" }, { "Name for the new column": "change" });
  await addStepFromMenu(page, "Convert a unit");
  await set(
    page,
    { "Column of the measurement": "change" },
    { "Multiply by": "7,500", "Name for the new column": "mmHg" },
  );
  await expect(page.getByText("could mean 7500 or 7.500")).toBeVisible();
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await expect(step(page, 2)).toContainText("Not finished");
  await expect(flow(page)).toContainText("1. Change from baseline");
  await press(page, "2 Convert a unit");
  await expect(field(page, "Multiply by")).toHaveValue("7,500");
  await field(page, "Multiply by").fill("7,5");

  await addStepFromMenu(page, "Threshold");
  await set(page, { "Column of the measurement": "mmHg" }, { "Upper bound": "-15" });
  await expectResult(page, "Ready", "Event rate 0.500 (5/10)");
  await field(page, "Upper comparison").selectOption("Below");
  await expectResult(page, "Ready", "Event rate 0.200 (2/10)");

  await press(page, "Remove step 3");
  await addStepFromMenu(page, "Measurement");
  await set(page, { "Column of the measurement": "mmHg" });
  await expect(flow(page)).toContainText("Mean −10.5");

  await press(page, "Remove step 3");
  await addStepFromMenu(page, "Events and exposure");
  await set(page, { "Number of events": "relapses", "Time at risk": "weeks" });
  await expect(flow(page)).toContainText("(9 in 84.00)");
});

test("finds a rare code among many, and pages through a problem's rows", async ({ page }) => {
  await startProject(page, "Many codes");
  const sites = Array.from({ length: 500 }, (_, site): [number, string] => [
    site === 499 ? 1 : 2,
    `S${site},`,
  ]);
  await uploadSource(page, "Many sites", syntheticCsv("sites", "site,died", [[1, "S0,Y"], ...sites]));
  await codeEvent(page, "died", { Y: "Event" });
  await press(page, "Review 999 rows");
  await press(page, "Next");
  await expect(page.getByRole("dialog").getByRole("rowheader").first()).toHaveText("53");
  await press(page, "Cancel");

  await addStep(page, "Restrict");
  await field(page, "Column").selectOption("site");
  await choose(page, "All but some");
  await field(page, "Find a code of site").fill("s499");
  await classify(page, { S499: "Leave out" });
  await expectResult(page, "Paused", "Outcome missing: 998 rows");
});

test("marks the flow while edits cannot be saved, and asks whose steps stay", async ({ page, openPage }) => {
  await startProject(page, "Together");
  await uploadSource(page, "Shared", FILE);
  await codeEvent(page, "stroke", { Y: "Event", N: "No event" });
  await expectResult(page, "Ready", "Event rate 0.200 (2/10)");
  const address = page.url();
  const analyst = await join(page, await openPage(), "Analyst", "Analyst");
  for (const each of [page, analyst]) {
    await each.goto(address);
    await press(each, "1 Code the event");
  }

  await page.context().setOffline(true);
  await classify(page, { Y: "No event", N: "Event" });
  await field(page, "Coding evidence").fill("Data dictionary");
  await expect(page.getByText("Not saved: retrying")).toBeVisible();
  await expect(page.getByRole("figure", { name: "Participant flow" })).toContainText("Out of date");

  await field(analyst, "Column of the outcome").selectOption("bleed");
  await classify(analyst, { Y: "Event", N: "No event" });
  await expectResult(analyst, "Ready", "Event rate 0.300 (3/10)");
  await page.context().setOffline(false);
  await expect(page.getByText("bleed is an event at")).toBeVisible();
  await press(page, "Keep mine");
  await expectResult(page, "Ready", "Event rate 0.800 (8/10)");
  await analyst.reload();
  await expectResult(analyst, "Ready", "Event rate 0.800 (8/10)");
  await expect(field(analyst, "Coding evidence")).toHaveValue("Data dictionary");
});
