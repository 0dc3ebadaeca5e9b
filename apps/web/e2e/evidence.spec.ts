import type { Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { box, resultRow } from "./editor-steps";
import {
  addStep,
  classify,
  codeEvent,
  expectResult,
  pickFile,
  syntheticCsv,
  takeWayOut,
} from "./harmonize-steps";
import { setScene } from "./scene";
import {
  addSource,
  choose,
  createProject,
  createTarget,
  decideSource,
  describeSource,
  enterCut,
  expectHeading,
  field,
  follow,
  openTab,
  press,
  recordFinding,
  row,
  setUp,
  signIn,
  startProject,
} from "./steps";
import { expect, expectAccessible, test } from "./support";

// The first test creates the administrator that the others sign in as.
test.describe.configure({ mode: "serial" });

const forest = (page: Page) => page.getByRole("img", { name: "Forest plot" });
const tableOf = (page: Page, name: string) => page.getByRole("table", { name, exact: true });
const addBy = (page: Page, way: string) => page.getByRole("link", { name: way }).click();
const PASTED = "Cells copied from a spreadsheet";

async function decideToBorrow(page: Page): Promise<void> {
  for (const check of ["Endpoint", "Coding", "Follow-up", "Eligibility"])
    await recordFinding(page, check, "Matches");
  await choose(page, "Harmonize and borrow");
  await field(page, "Reason for the decision").fill("Comparable.");
}

test("a pasted table shows its faults, and becomes sources to decide one after another", async ({
  page,
  server,
}) => {
  await setUp(page, server);
  await createProject(page, "Pasted");
  await createTarget(page);
  await addBy(page, "Table of studies");
  const table = (events: number) =>
    ["Study\tEvents\tN randomized\tN analysed", "Alpha\t24\t125\t120", `Beta\t${events}\t104\t100`].join(
      "\n",
    );
  await field(page, PASTED).fill(table(170));
  await expect(field(page, "Participants")).toHaveAccessibleDescription(/N randomized.*N analysed/);
  await field(page, "Participants").selectOption("N analysed");
  await expect(tableOf(page, "Problems in the table").locator("tbody tr")).toHaveText([
    /^3EventsMust be at most the number of participants, which is 100/,
  ]);
  await press(page, "Add the sources");
  await expect(page.locator("form").getByRole("alert")).toContainText("every row is added, or none");
  await expectAccessible(page);

  await field(page, PASTED).fill(table(17));
  await field(page, "Assessed at").fill("30 days");
  await press(page, "Add 2 sources");
  await expect(forest(page)).toContainText(/24\/120.*17\/100/);
  await follow(page, "Decide 2 open sources");
  await expectHeading(page, "Alpha Undecided");
  await decideToBorrow(page);
  await press(page, "Save and go to the next undecided");
  await expectHeading(page, "Beta Undecided");
  await expect(field(page, "Events")).toHaveValue("17");
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await decideToBorrow(page);
  await press(page, "Save source");
  await expect(page.getByText("2 considered: 2 usable")).toBeVisible();
  await expectAccessible(page);
});

test("an uploaded table of rates serves a target with no fixed day", async ({ page }) => {
  await signIn(page);
  await createProject(page, "Rates");
  await choose(page, "Count");
  await createTarget(page, "Relapses", "Whole follow-up");
  await addBy(page, "Table of studies");
  await choose(page, "Upload");
  const buffer = Buffer.from("Trial;Events;Patient-years\nGamma;31;102,5\n");
  await field(page, "Choose a table").setInputFiles({ name: "rates.csv", mimeType: "text/csv", buffer });
  await expect(tableOf(page, "Rows read")).toContainText("102.5");
  await press(page, "Add 1 source");
  await follow(page, "Decide 1 open source");
  await field(page, "Assessed at").fill("whole follow-up");
  await decideToBorrow(page);
  await press(page, "Save source");
  await expect(row(page, "Gamma")).toContainText("Usable");
});

test("a day-90 total is refused for a day-30 target, and its day-30 breakdown is not", async ({ page }) => {
  await startProject(page, "Windows");
  await describeSource(page, "Longer study", { events: 28, n: 100 });
  await choose(page, "Harmonize and borrow");
  await field(page, "Reason for the decision").fill("Table 3 gives day 30.");
  await field(page, "Assessed at").fill("Day 90");
  await expect(page.getByRole("radio", { name: "Model the difference" })).toBeDisabled();
  await press(page, "Save source");
  await expect(field(page, "Assessed at")).toBeFocused();
  await expect(field(page, "Assessed at")).toHaveAccessibleDescription(
    /90 days.*30 days.*cannot be re-windowed/,
  );

  await field(page, "Assessed at").fill("Day 30");
  await field(page, "Events").fill("17");
  await recordFinding(page, "Follow-up", "Matches in a published breakdown");
  const whole = page.getByRole("group", { name: "The whole study" });
  await whole.getByLabel("Events").fill("28");
  await whole.getByLabel("Participants").fill("100");
  await press(page, "Save source");
  await expect(forest(page)).toContainText(/17\/100.*before harmonization.*28\/100/);
});

test("the same study cannot be borrowed from twice", async ({ page }) => {
  await startProject(page, "Twice");
  await field(page, "Registry number").fill("NCT00000001");
  await addSource(page, "Main paper");
  await follow(page, "Add a source");
  await describeSource(page, "Later paper", { events: 25, n: 120 });
  await field(page, "Registry number").fill("nct 0000 0001");
  await decideToBorrow(page);
  await press(page, "Save source");
  await expect(field(page, "Registry number")).toHaveAccessibleDescription(/Main paper.*cannot count twice/);
  await decideSource(page, "Do not borrow", "A second report of the same trial.");
  await expect(tableOf(page, "Exclusions")).toContainText("A second report of the same trial.");
});

async function fillLine(page: Page, number: number, figures: Record<string, string>): Promise<void> {
  const line = page.getByRole("group", { name: `Baseline line ${number}` });
  for (const [label, text] of Object.entries(figures))
    await line.getByLabel(label, { exact: true }).fill(text);
}

test("baseline balance gives standardized differences", async ({ page }) => {
  await startProject(page, "Balance");
  await page.getByRole("heading", { name: "Baseline characteristics" }).click();
  await press(page, "Add a mean");
  await press(page, "Add a category");
  await fillLine(page, 1, { Characteristic: "Age", Mean: "65", SD: "14", "Measured in": "120" });
  await fillLine(page, 2, {
    Characteristic: "Sex",
    Category: "Female",
    "Number in it": "48",
    "Out of": "120",
  });
  await addSource(page);

  await follow(page, "Enter the current trial's baseline");
  await press(page, "Add those of the sources");
  await fillLine(page, 1, { Mean: "60", SD: "2", "Measured in": "200" });
  await fillLine(page, 2, { "Number in it": "220", "Out of": "200" });
  await press(page, "Save baseline");
  await expect(field(page, "Number in it")).toHaveAccessibleDescription(/220, of only 200/);
  await expectAccessible(page);
  await field(page, "Number in it").fill("120");
  await press(page, "Save baseline");

  // 5 / √((14² + 2²) / 2) = 0.5, and (0.4 − 0.6) / √0.24 = −0.4082
  await expect(page.getByRole("img", { name: "Baseline balance" })).toContainText(
    /Age.*0\.50.*Female.*−0\.41/,
  );
  await press(page, "Table of Baseline balance");
  await expect(row(page, "Sex: Female")).toContainText("−0.4082");
  await expectAccessible(page);
});

test("a half-filled form asks before it is left", async ({ page }) => {
  await startProject(page, "Leaving");
  await openTab(page, "Evidence");
  await addBy(page, "Published figures");
  await field(page, "Study name").fill("Half done");
  const asked: string[] = [];
  const decline = async (act: () => Promise<unknown>) => {
    const answered = page.waitForEvent("dialog").then((dialog) => {
      asked.push(dialog.message());
      return dialog.dismiss();
    });
    await Promise.all([answered, act()]);
  };
  await decline(() => follow(page, "Cancel"));
  await decline(() => page.evaluate(() => history.back()));
  expect(asked).toEqual(Array(2).fill("Leave this page? What you have entered is not saved."));
  await expect(field(page, "Study name")).toHaveValue("Half done");
  page.once("dialog", (dialog) => void dialog.accept());
  await follow(page, "Cancel");
  await expectHeading(page, "Evidence");
});

test("a changed source shows in its history and in the draft, but not in a saved version", async ({
  page,
}) => {
  await startProject(page, "Changes");
  await addSource(page);
  await enterCut(page, { control: { events: 18, n: 90 } });
  await openTab(page, "Analysis");
  await box(page, "Why this discount").fill("Five years earlier.");
  await press(page, "Save version");
  await page.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
  await expectHeading(page, "Version 1");
  const version = page.url();

  await openTab(page, "Evidence");
  await follow(page, "Earlier study");
  await field(page, "Events").fill("36");
  await page.getByRole("heading", { name: "Pocock's criteria" }).click();
  await page.getByRole("radiogroup", { name: "Same organization" }).getByLabel("Not met").check();
  await decideSource(page, "Harmonize and borrow", "An erratum corrects the count.");
  await follow(page, "Earlier study");
  await expect(page.getByRole("list", { name: "History of decisions" }).locator("> li")).toHaveText([
    /^Version 2Administrator.*UTC.*An erratum corrects the count/,
    /^Version 1Administrator.*UTC.*Same endpoint, window and population/,
  ]);
  await expect(page.getByRole("list", { name: "Changes since version 1" }).getByRole("listitem")).toHaveText([
    "Harmonized figures: 24/120 → 36/120.",
    "Same organization: not met.",
    "Edited the reason.",
  ]);
  await expectAccessible(page);

  await openTab(page, "Analysis");
  const notice = page.getByText("Earlier study changed from 24/120 to 36/120.");
  await expect(notice).toBeVisible();
  // Beta(1 + 18 + 18, 1 + 42 + 72) has mean 37/152; the version's Beta(31, 121) has 31/152.
  await expect(resultRow(page, "With borrowing")).toContainText("24.3");
  await expectAccessible(page);
  await press(page, "I have checked the draft");
  await expect(notice).toHaveCount(0);
  await page.reload();
  await expect(resultRow(page, "With borrowing")).toBeVisible();
  await expect(notice).toHaveCount(0);

  await page.goto(version);
  await expect(resultRow(page, "With borrowing")).toContainText("20.4");
  await expect(tableOf(page, "Pinned sources")).toContainText("24/120");
});

test("a custodian matches a cut to the plan's rules, and passes on its baseline", async ({
  page,
  server,
  openPage,
}) => {
  const scene = await setScene(server, { name: "Sealed baseline", sources: {} });
  const { projectId, targetId } = scene.place;
  await scene.lead.open(page, `${scene.path}/edit`);
  await field(page, "Analysis set").fill("Took at least one dose");
  await field(page, "Missing outcomes").selectOption("Counted as events");
  await press(page, "Save and reopen harmonizations");
  await expectHeading(page, "Targets");
  const baseline = [
    { kind: "mean", name: "Age", n: 120, mean: 65, sd: 10 },
    { kind: "share", name: "Sex", n: 120, value: "Female", count: 48 },
  ] as const;
  const harmonization = { targetId, figures: { events: 24, n: 120 }, baseline: [...baseline] };
  await scene.api.sources.save.mutate({ projectId, name: "Earlier study", harmonization });

  const custodian = await (
    await scene.addMember("custodian")
  ).open(await openPage(), `${scene.path}/data/upload`);
  await choose(custodian, "Interim");
  const file = syntheticCsv("interim", "years,gender,dosed,died", [
    [12, "50,F,Y,1"],
    [38, "70,F,Y,0"],
    [8, "70,M,Y,1"],
    [28, "50,M,Y,0"],
    [4, "70,F,Y,"],
    [6, "50,F,N,0"],
    [4, "50,M,N,1"],
  ]);
  await pickFile(custodian, file);
  await press(custodian, "Upload sealed cut");
  await field(custodian, "Participant identifier").selectOption("id");
  await addStep(custodian, "Restrict");
  await field(custodian, "Column").selectOption("dosed");
  await classify(custodian, { Y: "Keep" });
  await codeEvent(custodian, "died", { 1: "Event", 0: "No event" });
  await press(custodian, "Review 4 rows");
  await takeWayOut(custodian, "Count these rows as events", "As the plan says.");
  await expectResult(custodian, "Ready", "Event rate 0.267 (24/90)");
  await field(custodian, "Assessed at").fill("Day 30");
  await choose(custodian, "Control");
  await field(custodian, "Took at least one dose").selectOption("Everyone in the file meets it");
  await press(custodian, "Record outcomes");
  await expect(custodian.getByText("leaves out 10 participants under no criterion")).toBeVisible();
  await field(custodian, "Took at least one dose").selectOption("The restriction on dosed");
  await press(custodian, "Record outcomes");

  await follow(custodian, "Pass on baseline");
  const dialog = custodian.getByRole("dialog");
  async function pass(characteristic: string, summary: string) {
    await expect(dialog.getByRole("status")).toContainText(summary);
    await field(custodian, "This was known before randomization").check();
    await expectAccessible(custodian);
    await dialog.getByRole("button", { name: "Pass on" }).click();
    await expect(row(custodian, characteristic)).toContainText(summary);
  }
  await press(custodian, "Pass on Age");
  await field(custodian, "Column").selectOption("died");
  await expect(dialog).toContainText("The steps take the outcome from died");
  await field(custodian, "Column").selectOption("years");
  await pass("Age", "n = 100");
  await press(custodian, "Pass on Sex");
  await field(custodian, "Column").selectOption("gender");
  await field(custodian, "“F” in the file is").selectOption("Female");
  await pass("Sex", "Female: 60, Other: 40");

  await page.goto(`${scene.path}/evidence`);
  // 5 / √((10² + 10² × 100/99) / 2) = 0.4987, and (0.4 − 0.6) / √0.24 = −0.4082
  await expect(page.getByRole("img", { name: "Baseline balance" })).toContainText(
    /Age.*0\.50.*Female.*−0\.41/,
  );
  expect(await page.content()).not.toMatch(/gender|24\/90/);
});

test("the table of sources marks edited steps, and downloads", async ({ page, server }) => {
  const scene = await setScene(server, {
    name: "Edited steps",
    sources: { "=Earlier": { events: 24, n: 120 } },
  });
  const died = { step: "recode", column: "DIED", event: ["Y"], nonEvent: ["N"] };
  const { sourceId, fileId } = await scene.addFileSource("On file", "ID,DIED\nA1,Y\nB2,N\nC3,N", [died]);
  const sheet = { fileId, participant: "ID", steps: [{ ...died, event: ["N"], nonEvent: ["Y"] }] };
  await scene.api.worksheets.save.mutate({ ...scene.place, sourceId, baseRevision: 1, sheet });
  await scene.lead.open(page, `${scene.path}/evidence`);
  await expect(page.getByRole("row", { name: /^On file.*Steps edited/ })).toBeVisible();

  await press(page, "Download Sources by check");
  const saving = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "CSV table" }).click();
  const csv = await readFile(await (await saving).path(), "utf8");
  expect(csv).toMatch(/^"'=Earlier",,,Usable,Harmonize and borrow,.*24\/120/m);
  expect(csv).toMatch(/^On file,.*1\/3.*edited after the decision/m);
});
