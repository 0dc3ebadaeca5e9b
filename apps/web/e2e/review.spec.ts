import type { Page } from "@playwright/test";
import { editScenario } from "@priorwork/domain/scenarios";
import type { DraftFields } from "@priorwork/domain/plan";
import { downloadText } from "./download";
import { box, panel } from "./editor-steps";
import { sign } from "./review-steps";
import { setScene } from "./scene";
import { choose, CONSENT, expectHeading, field, fillCounts, follow, openTab, press, row } from "./steps";
import { expect, expectAccessible, test } from "./support";

const PLAN = { discount: "0.5", "rationale.discount": "Same sites, five years earlier." };
const AMENDED = { discount: "0.25", "rationale.discount": "Care has improved since." };
const OUTCOMES = { control: { events: 18, n: 90 }, treatment: { events: 10, n: 92 } };
const EXTRA = editScenario("extra", {
  position: "1",
  name: "Heavier borrowing",
  rationale: "Asked for by the board.",
  discount: "0.9",
}) as DraftFields;

const tick = (page: Page, title: string) => page.getByRole("checkbox", { name: `Reviewed: ${title}` });
const checklist = (page: Page) => page.getByRole("list", { name: "Before it can be approved" });
const signatures = (page: Page) => page.getByRole("list", { name: /^Signatures on/ }).getByRole("listitem");

async function requestReview(page: Page): Promise<void> {
  await press(page, "Request review");
  await expect(field(page, "Reviewer")).toBeChecked();
  await press(page, "Send the request");
  await expect(panel(page, "Approval")).toContainText("Reviewer: has yet to sign");
}

test("a team goes from a draft through requested changes, lock and release to a post hoc version", async ({
  page: lead,
  server,
  openPage,
}) => {
  test.slow();
  const scene = await setScene(server, { fields: PLAN });
  const team = {
    analyst: await scene.addMember("analyst"),
    reviewer: await scene.addMember("reviewer"),
    custodian: await scene.addMember("custodian"),
  };
  const analyst = await team.analyst.open(await openPage(), `${scene.path}/analysis`);
  const reviewer = await openPage();

  await test.step("the analyst saves the draft, and requests review", async () => {
    await press(analyst, "Save version");
    await analyst.getByRole("dialog").getByRole("button", { name: "Save version" }).click();
    await expectHeading(analyst, "Version 1");
    await follow(analyst, "Open its review");
    await requestReview(analyst);
  });

  await test.step("the reviewer, on a tablet, starts a thread and signs for changes", async () => {
    await reviewer.setViewportSize({ width: 820, height: 1100 });
    await team.reviewer.open(reviewer, `${scene.path}/review/1`);
    await tick(reviewer, "Earlier study").check();
    await reviewer.locator("#prior-discount").getByRole("button", { name: "Discuss" }).click();
    await field(reviewer, "New thread").fill("Care has improved. Is half too generous?");
    await press(reviewer, "Start the thread");
    await expect(reviewer.getByRole("article")).toContainText("Is half too generous?");
    await press(reviewer, "Close");
    await expect(checklist(reviewer)).toContainText("1 discussion is not resolved.");
    await expectAccessible(reviewer);

    await press(reviewer, "Request changes");
    await expect(reviewer.getByRole("radio", { name: "Approve", exact: true })).toBeDisabled();
    await field(reviewer, "What should change").fill("Borrow less.");
    await sign(reviewer, "not the password");
    await expect(reviewer.getByText("This is not your password.")).toBeVisible();
    await expectAccessible(reviewer);
    await sign(reviewer, team.reviewer.password);
    await expect(signatures(reviewer)).toHaveText(
      /Changes requested by Reviewer, reviewer.*UTC.*Borrow less\./,
    );
  });

  await test.step("the analyst answers with another version", async () => {
    await expect(signatures(analyst)).toContainText("Borrow less.");
    await scene.saveVersion({ fields: AMENDED }, team.analyst);
    await follow(analyst, "Version 2 is the latest");
    await expectHeading(analyst, "Review of version 2");
    await analyst.locator("#prior-discount").getByRole("button", { name: "Discuss" }).click();
    await press(analyst, "Resolve");
    await expect(analyst.getByRole("article")).toContainText("Resolved");
    await press(analyst, "Close");
    await requestReview(analyst);
  });

  await test.step("the reviewer sees what changed since their last look, and their approval locks it", async () => {
    await follow(reviewer, "Version 2 is the latest");
    const changed = panel(reviewer, "What changed since version 1");
    await expect(changed).toContainText("Discount: from 0.5 to 0.25.");
    // Beta(1, 1) and 120 participants, at each discount.
    await expect(row(reviewer, "What the prior is worth").getByRole("cell")).toHaveText([
      "62.0 participants",
      "32.0 participants",
    ]);
    await expect(changed.getByRole("figure")).toContainText("Prior, Version 1");
    await expect(tick(reviewer, "Earlier study")).toBeChecked();
    await expect(reviewer.getByText("On version 1, you asked for changes:")).toContainText("Borrow less.");
    await expect(panel(reviewer, "In plain words")).toContainText(
      /About 32 participants.*Version 1: about 62 participants/,
    );
    const decision = panel(reviewer, "Your decision");
    await expect(decision).toContainText("1 of 3 reviewed");
    await expect(decision.getByRole("button", { name: "Approve" })).toBeDisabled();
    await follow(reviewer, "Next item");
    await expect(reviewer.locator("#prior-discount")).toBeFocused();
    await tick(reviewer, "Why this discount").check();
    await tick(reviewer, "The model").check();

    await press(reviewer, "Approve");
    await choose(reviewer, "Yes");
    await expect(field(reviewer, CONSENT)).not.toBeChecked();
    await sign(reviewer, team.reviewer.password);
    await expect(reviewer.getByText("Planned in version 2, locked on")).toBeVisible();
    await expect(decision.getByText("You approved this version, and it is locked.")).toBeFocused();
    await expect(signatures(reviewer)).toContainText("Attested to having seen no outcomes.");
  });

  await test.step("the custodian seals the outcomes, and the lead releases them with a signature", async () => {
    const custodian = await team.custodian.open(await openPage(), `${scene.path}/data/new`);
    await choose(custodian, "Final");
    await fillCounts(custodian, "Control", OUTCOMES.control);
    await fillCounts(custodian, "Treatment", OUTCOMES.treatment);
    await custodian.getByRole("button", { name: /^Save/ }).click();
    await expect(custodian.getByText("Only custodians can see these figures.")).toBeVisible();

    await scene.lead.open(lead, `${scene.path}/data`);
    async function release() {
      await field(lead, CONSENT).check();
      await field(lead, "Your password").fill(scene.lead.password);
      await press(lead, "Sign and release");
    }
    await press(lead, "Release");
    await expect(lead.getByRole("dialog")).not.toContainText("No plan is locked");

    // The cut changes under the open dialog.
    const [cut] = await scene.api.cuts.list.query(scene.place);
    await team.custodian.api.cuts.correct.mutate({
      projectId: scene.place.projectId,
      cutId: cut?.id ?? "",
      baseRevision: 1,
      reason: "entryError",
      outcomes: { [scene.place.targetId]: { ...OUTCOMES, control: { events: 19, n: 90 } } },
    });
    await release();
    await expect(lead.getByRole("dialog")).toContainText("Nothing was signed.");

    await lead.reload();
    await press(lead, "Release");
    await release();
    await expect(row(lead, "Correction 1")).toContainText("19/90");
    await expect(signatures(lead)).toContainText("Released by Administrator, lead");
    await expect(signatures(lead)).not.toContainText("Attested");
  });

  await test.step("the plan runs by itself, and the reviewer signs its result", async () => {
    const result = panel(reviewer, "Result on Final");
    await expect(result).toContainText("Prespecified");
    await press(reviewer, "Sign this result");
    await sign(reviewer, team.reviewer.password, true);
    await expect(result.getByRole("listitem")).toContainText("Approved by Reviewer");
  });

  await test.step("a later scenario is set apart, in its files too, and the headline stays the plan's", async () => {
    const [cut] = await scene.api.cuts.list.query(scene.place);
    await scene.saveVersion({ fields: { ...AMENDED, ...EXTRA }, cutId: cut?.id }, team.analyst);
    await analyst.goto(`${scene.path}/sensitivity`);
    await expect(analyst.getByRole("table", { name: "Scenario results" }).locator("tbody")).toHaveText([
      /^Prespecified.*Primary analysis.*No borrowing/,
      /^Post hoc Not locked before the team saw outcomes\.Heavier borrowing/,
    ]);
    expect(await downloadText(analyst, "Scenarios", "CSV table")).toMatch(
      /Heavier borrowing,.*,Post hoc,Not locked before the team saw outcomes\./,
    );
    expect(await downloadText(analyst, "Prior predictive distribution", "SVG image")).toContain(
      "Primary analysis, prespecified: Unchanged from the plan",
    );

    await openTab(analyst, "Analysis");
    await expect(analyst.getByRole("heading", { name: "Result" })).toContainText("Draft preview, post hoc.");

    await openTab(lead, "Overview");
    await expect(lead.getByRole("link", { name: "Version 2 in full" })).toBeVisible();
    await expect(panel(lead, "Decided after unblinding").getByRole("heading", { level: 3 })).toHaveText([
      "Analyst saved version 3",
    ]);
    await expect(lead.getByRole("link", { name: "Compare version 3 with the plan" })).toHaveAttribute(
      "href",
      /compare\?versions=2,3/,
    );
    await expect(panel(lead, "Timeline")).toContainText(
      /Version 2 of .* was locked by Reviewer.*was unblinded/,
    );
    await expectAccessible(lead);
  });

  await test.step("an outside plan is named, and leaves the version post hoc", async () => {
    await analyst.goto(`${scene.path}/review/3`);
    await press(analyst, "Attach an outside plan");
    await field(analyst, "Document").setInputFiles({
      name: "synthetic plan.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("Section 9: heavier borrowing."),
    });
    await box(analyst, /^Where it plans/).fill("Section 9, written in May.");
    await press(analyst, "Attach and declare");
    await expect(
      analyst.getByText(/^Post hoc .*“synthetic plan\.txt”, which the server cannot vouch for/).first(),
    ).toBeVisible();
  });
});

test("someone alone locks, amends and withdraws, and a declaration unblinds", async ({ page, server }) => {
  const scene = await setScene(server, { fields: PLAN });
  const { password } = scene.lead;
  async function lockAlone(reason?: string) {
    if (reason) await field(page, "Reason for the amendment").fill(reason);
    await press(page, "Go on to sign");
    await press(page, "Approve");
    await sign(page, password);
    await expect(signatures(page)).toContainText("without independent review");
  }

  await scene.saveVersion();
  await scene.lead.open(page, `${scene.path}/review/1`);
  await press(page, "Lock it alone");
  await lockAlone();

  await scene.saveVersion({ fields: AMENDED });
  await follow(page, "Version 2 is the latest");
  await press(page, "Lock it alone");
  await expect(page.getByRole("dialog")).toContainText(/amends version 1.*Discount: from 0\.5 to 0\.25\./);
  await lockAlone("The regulator advised it");
  await expect(page.getByText(/^Amended before unblinding .*The regulator advised it/)).toBeVisible();

  await press(page, "Withdraw");
  await field(page, "Why you withdraw it").fill("Signed too soon.");
  await field(page, "Your password").fill(password);
  await press(page, "Withdraw signature");
  await expect(signatures(page)).toHaveText(/Approved by Administrator.*Withdrawn.*Signed too soon\./);

  await openTab(page, "Review");
  await expect(page.getByRole("table", { name: "Reviews" }).locator("tbody tr")).toHaveText([
    /Draft/,
    /Superseded/,
  ]);
  await press(page, "Change");
  await field(page, "Approvals needed").fill("2");
  await press(page, "Save the policy");
  await expect(panel(page, "Who must approve")).toContainText("2 reviewers or leads");
  await expectAccessible(page);

  await openTab(page, "Overview");
  await press(page, "Declare outcomes seen elsewhere");
  await field(page, "First seen on").fill("2020-01-31");
  await field(page, "Who saw which outcomes, and where").fill("The lead read a safety table.");
  await field(page, CONSENT).check();
  await press(page, "Declare");
  await expect(panel(page, "Timeline")).toContainText(/amends version 1.*withdrawn.*on 31 January 2020/);

  await page.goto("/projects/new");
  await field(page, "Project name").fill("Synthetic finished trial");
  await choose(page, "Double-blind");
  await field(page, "The team has already seen this trial's outcomes").check();
  await press(page, "Create project");
  await expect(page.getByRole("banner")).toContainText("Unblinded");
});
