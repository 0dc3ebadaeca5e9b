import type { Page } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { box, resultRow } from "./editor-steps";
import {
  addStep,
  addStepFromMenu,
  classify,
  codeEvent,
  decide,
  expectResult,
  pickFile,
  step,
  syntheticCsv,
  takeWayOut,
  uploadSource,
} from "./harmonize-steps";
import {
  ADMINISTRATOR,
  choose,
  CONSENT,
  createProject,
  createTarget,
  enterCut,
  expectHeading,
  field,
  follow,
  join,
  openTab,
  press,
  row,
  setUp,
  signIn,
  startProject,
} from "./steps";
import { releaseWithoutPlan } from "./review-steps";
import { expect, expectAccessible, test } from "./support";

test.describe.configure({ mode: "serial" });

const identify = (page: Page, column = "id") => field(page, "Participant identifier").selectOption(column);

async function expectPosterior(page: Page, mean: number): Promise<void> {
  await openTab(page, "Analysis");
  await expect(box(page, "Discount")).toHaveValue("0.5");
  await expect(page.getByRole("button", { name: "Starting priors From Beta(1, 1)" })).toBeVisible();
  await expect(resultRow(page, "With borrowing")).toContainText((100 * mean).toFixed(1));
}

async function addWindow(page: Page): Promise<void> {
  await addStep(page, "Window");
  await field(page, "Time of event or last contact").selectOption("day");
  await expect(field(page, "Cutoff")).toHaveValue("30");
  await field(page, "Unit of both").selectOption("days");
}

async function uploadCut(page: Page, file: Parameters<typeof pickFile>[1]): Promise<void> {
  await openTab(page, "Data");
  await follow(page, "Upload a data cut");
  await choose(page, "Final");
  await pickFile(page, file);
}

// A favourable outcome is coded 1. Three of the 24 adverse ones have a code of their own.
const REVERSED = syntheticCsv("reversed", "favourable", [
  [96, "1"],
  [21, "0"],
  [3, "D"],
]);
let reversedUrl = "";

test("reverses a coding, after an unclassified code has paused it", async ({ page, server }) => {
  await setUp(page, server);
  await createProject(page);
  await createTarget(page);
  await uploadSource(page, "Reversed study", REVERSED);
  reversedUrl = page.url();
  await expect(row(page, "favourable")).toContainText("1 ×96");
  await identify(page);
  await codeEvent(page, "favourable", { 1: "No event", 0: "Event" });
  await expectResult(page, "Paused", "Unclassified code: 3 rows");
  await expect(page.getByRole("radio", { name: "Harmonize and borrow" })).toBeDisabled();
  await expect(page.getByText("The steps are paused: unclassified code.")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Review 3 rows");
  await expect(page.getByRole("dialog").getByRole("rowheader")).toHaveText(["119", "120", "121"]);
  await choose(page, "Read “D” as an event");
  await press(page, "Apply and record");
  await expect(page.getByText("Give the reason.")).toBeVisible();
  await expectAccessible(page);
  await takeWayOut(page, "Read “D” as an event", "The data dictionary has D for died.");
  await expectResult(page, "Ready", "Event rate 0.200 (24/120)");

  await field(page, "Assessed at").fill("Day 30");
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.reload();
  await expect(step(page, 1)).toContainText("The data dictionary has D for died.");
  await expect(field(page, "Assessed at")).toHaveValue("Day 30");
  await decide(page, "Coding", "Harmonize and borrow");
  await enterCut(page, { control: { events: 18, n: 90 } });
  await expectPosterior(page, 31 / 152);
});

test("cuts follow-up at day 30, in the source and in an uploaded cut", async ({ page }) => {
  await startProject(page, "Follow-up");
  const history = syntheticCsv("day-90", "died,day", [
    [16, "Y,12"],
    [1, "Y,30"],
    [11, "Y,31"],
    [72, "N,90"],
  ]);
  await uploadSource(page, "Longer study", history);
  await identify(page);
  await codeEvent(page, "died", { Y: "Event", N: "No event" });
  await expectResult(page, "Ready", "Event rate 0.280 (28/100)");
  await addWindow(page);
  await expectResult(page, "Ready", "Event rate 0.170 (17/100)");
  await expect(step(page, 2)).toContainText("moves the event rate from 0.280 to 0.170");

  await page.getByRole("heading", { name: "Against the publication" }).click();
  await field(page, "Events").fill("27");
  await field(page, "Participants").fill("100");
  await expect(page.getByText("at no point of the flow")).toBeVisible();
  await field(page, "Events").fill("28");
  await expect(page.getByText("The file gives these figures before any exclusion or window.")).toBeVisible();
  await decide(page, "Follow-up", "Harmonize and borrow");

  const current = syntheticCsv("current", "died,day", [
    [12, "Y,20"],
    [8, "Y,60"],
    [70, "N,90"],
  ]);
  await uploadCut(page, current);
  await press(page, "Upload and unblind");
  await expect(page.getByText("Tick this to go on.")).toBeVisible();
  await field(page, CONSENT).check();
  await press(page, "Upload and unblind");
  await identify(page);
  await codeEvent(page, "died", { Y: "Event", N: "No event" });
  await addWindow(page);
  await expectResult(page, "Ready", "Event rate 0.133 (12/90)");
  await choose(page, "Control");
  await press(page, "Record outcomes");
  await expectHeading(page, "Data");
  await expectPosterior(page, 21.5 / 142);
});

test("restricts to the eligible, and shows it in the flow", async ({ page }) => {
  await startProject(page, "Eligibility");
  const file = syntheticCsv("all-ages", "age,died", [
    [9, "18,1"],
    [51, "54,0"],
    [14, "17,1"],
    [26, "12,0"],
  ]);
  await uploadSource(page, "Wider study", file);
  await identify(page);
  await codeEvent(page, "died", { 1: "Event", 0: "No event" });
  await addStep(page, "Restrict");
  await field(page, "Column").selectOption("age");
  await choose(page, "A range");
  await field(page, "Lower bound").fill("18");
  await press(page, "Move step 2 up");
  await expectResult(page, "Ready", "Event rate 0.150 (9/60)");

  await press(page, "Remove step 1");
  await expectResult(page, "Ready", "Event rate 0.230 (23/100)");
  await press(page, "Undo");
  await expectResult(page, "Ready", "Event rate 0.150 (9/60)");
  await press(page, "Table of Participant flow");
  await expect(row(page, "1. Restrict: age").getByRole("cell")).toHaveText([
    "1. Restrict: age",
    "100",
    "60",
    "0.2300",
    "0.1500",
    "Did not meet the rule: 40",
  ]);
  await field(page, "Assessed at").fill("Day 30");
  await decide(page, "Eligibility", "Restrict to a subset");
  await enterCut(page, { control: { events: 8, n: 60 } });
  await expectPosterior(page, 13.5 / 92);
});

test("asks about an ambiguous date, and follows a changed answer", async ({ page }) => {
  await startProject(page, "Dates");
  const empty = { name: "empty.csv", mimeType: "text/csv", buffer: Buffer.from("") };
  await page.getByRole("link", { name: /^Participant file/ }).click();
  await expect(page.getByRole("button", { name: "Upload and harmonize" })).toBeEnabled();
  await pickFile(page, empty);
  await expect(page.getByText("“empty.csv” is empty.")).toBeVisible();
  await expectAccessible(page);

  // The five died 1 day or 31 days after entry. The two were last seen after 2 days or after 61.
  const file = syntheticCsv("dated", "entry,last,died", [
    [5, "03/04/2020,04/04/2020,Y"],
    [2, "03/04/2020,05/04/2020,N"],
    [13, "03/04/2020,09/09/2020,N"],
  ]);
  await pickFile(page, file);
  await expect(field(page, "Study name")).toHaveValue("dated");
  await press(page, "Upload and harmonize");
  await expect(page.getByRole("status").filter({ hasText: "more than one way" })).toContainText("03/04/2020");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("radio", { name: /^Day, month, year/ }).check();
  await press(page, "Read the file");
  await expect(row(page, "entry")).toContainText("2020-04-03");

  await addStepFromMenu(page, "Time from two dates");
  await field(page, "From").selectOption("entry");
  await field(page, "To").selectOption("last");
  await choose(page, "Day 0");
  await field(page, "Name for the new column").fill("day");
  await codeEvent(page, "died", { Y: "Event", N: "No event" });
  await addWindow(page);
  await expectResult(page, "Paused", "Lost before the cutoff: 2 rows");
  await press(page, "Review 2 rows");
  await expect(page.getByRole("radio", { name: "Exclude these rows" })).toHaveAccessibleDescription(
    /inflates the risk/,
  );
  await takeWayOut(page, "Exclude these rows", "Both withdrew consent.");
  await expectResult(page, "Ready", "Event rate 0.278 (5/18)");

  await press(page, "Change how it is read");
  await field(page, "Order in dates").selectOption("mdy");
  await press(page, "Read it again");
  await expectResult(page, "Ready", "Event rate 0 (0/20)");
});

test("joins a second file, and applies a suggestion only once it is confirmed", async ({ page }) => {
  await startProject(page, "ADaM");
  const subjects = syntheticCsv("s", "TRT01P", [
    [30, "Placebo"],
    [20, "Active"],
  ]);
  const outcomes = syntheticCsv("s", "AVAL,CNSR", [
    [6, "10,0"],
    [4, "45,0"],
    [40, "90,1"],
  ]);
  await uploadSource(page, "Joined study", subjects);
  await press(page, "Add a file to join");
  await pickFile(page, { ...outcomes, name: "adtte.csv" });
  await expect(field(page, "Join adtte")).toHaveValue("On id");
  await field(page, "Control arm").selectOption("Not answered");
  await press(page, "Apply these answers");
  await expect(field(page, "Participant identifier")).toHaveValue("id");
  await expect(field(page, "Event")).toHaveAccessibleDescription(/CNSR = 0 is the event/);
  await expect(step(page, 2)).toHaveCount(0);
  await expectAccessible(page);

  await field(page, "Time").selectOption("AVAL, in days");
  await press(page, "Apply these answers");
  await expect(page.getByText("No step keeps one arm")).toBeVisible();
  await choose(page, "Harmonize and borrow");
  await press(page, "Record decision");
  await expect(
    page.getByText("Keep one arm of TRT01P, or confirm that all are controls.").first(),
  ).toBeVisible();
  await field(page, "Control arm").selectOption("TRT01P is Placebo (30 rows)");
  await press(page, "Apply these answers");
  await expectResult(page, "Ready", "Event rate 0.200 (6/30)");
  await expect(step(page, 2)).toContainText("TRT01P is “Placebo”");
  await expect(page.getByText("No step keeps one arm")).toHaveCount(0);
  await press(page, "Cite the steps, for coding");
  await expect(field(page, "Coding evidence")).toHaveValue(/^s.csv, adtte.csv: CNSR is an event at 0/);
});

test("keeps a custodian's uploaded cut from the team until it is released", async ({ page, openPage }) => {
  await startProject(page, "Sealed");
  const custodian = await join(page, await openPage(), "Custodian", "Custodian");
  const arms = (treated: number) =>
    syntheticCsv("sealed-arms", "arm,died", [
      [18, "P,1"],
      [72, "P,0"],
      [treated, "A,1"],
      [92 - treated, "A,0"],
    ]);
  await uploadCut(custodian, arms(9));
  await expectAccessible(custodian);
  await press(custodian, "Upload sealed cut");
  await identify(custodian);
  await codeEvent(custodian, "died", { 1: "Event", 0: "No event" });
  await addStep(custodian, "Split by arm");
  await field(custodian, "Column of the arm").selectOption("arm");
  await classify(custodian, { P: "Control", A: "Treatment" });
  await expectResult(custodian, "Ready", "Control: Event rate 0.200 (18/90)");
  await field(custodian, "Assessed at").fill("Day 30");
  await expectAccessible(custodian);
  const stepsUrl = custodian.url();
  const fileUrl = await custodian
    .getByRole("link", { name: "Download sealed-arms.csv" })
    .getAttribute("href");
  await press(custodian, "Record outcomes");
  await expect(row(custodian, "As first entered")).toContainText("9/92");

  await follow(custodian, "Correct");
  await press(custodian, "Replace sealed-arms.csv");
  await pickFile(custodian, arms(10));
  await expect(custodian.getByRole("status", { name: "Result of the steps" })).toContainText("(10/92)");
  await choose(custodian, "Data arrived late");
  await press(custodian, "Record correction");
  await expect(row(custodian, "Correction 1")).toContainText("10/92");

  for (const tab of ["Audit trail", "Data"]) {
    await openTab(page, tab);
    await page.reload();
    expect(await page.content()).not.toMatch(/sealed-arms|18\/90/);
  }
  await expect(page.getByText("Held by the custodian")).toBeVisible();
  expect((await page.request.get(fileUrl ?? "")).status()).toBeGreaterThanOrEqual(403);
  await page.goto(stepsUrl);
  await expect(page.getByText("Only a custodian can see sealed outcomes.")).toBeVisible();

  await openTab(page, "Data");
  await press(page, "Release");
  await releaseWithoutPlan(page, ADMINISTRATOR.password);
  await expect(row(page, "Correction 1")).toContainText("18/90");
});

test("lets a reviewer read the steps but not change them", async ({ page, openPage }) => {
  await signIn(page);
  await page.goto(reversedUrl);
  const reviewer = await join(page, await openPage(), "Reviewer", "Reviewer");
  await reviewer.goto(reversedUrl);
  await expectResult(reviewer, "Ready", "Event rate 0.200 (24/120)");
  await expect(step(reviewer, 1)).toContainText("favourable is an event at");
  await expect(step(reviewer, 1).getByRole("button")).toHaveCount(0);
  await expect(reviewer.getByRole("button", { name: /^(Purge|Replace|Record)/ })).toHaveCount(0);
  await expectAccessible(reviewer);
});

test("purges a file, and keeps its hash, its figures and the analysis", async ({ page }) => {
  await signIn(page);
  await page.goto(reversedUrl);
  await expectResult(page, "Ready", "Event rate 0.200 (24/120)");
  const link = page.getByRole("link", { name: "Download reversed.csv" });
  const fileUrl = await link.getAttribute("href");
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(await readFile(await download.path())).toEqual(REVERSED.buffer);

  await press(page, "Purge reversed.csv");
  await press(page, "Purge file");
  await expect(page.getByText("Say why the file must go.")).toBeVisible();
  await field(page, "Reason for the purge").fill("The sharing agreement has ended.");
  await press(page, "Purge file");

  const file = page.getByRole("region", { name: "reversed.csv" });
  await expect(file).toContainText("The sharing agreement has ended.");
  await expect(file).toContainText(createHash("sha256").update(REVERSED.buffer).digest("hex"));
  await expect(page.getByRole("list", { name: "Steps and participant flow" })).toContainText("24/120");
  expect((await page.request.get(fileUrl ?? "")).ok()).toBe(false);
  await expectAccessible(page);
  await expectPosterior(page, 31 / 152);
});
