import { expect, test } from "vitest";
import { labelProject } from ".";
import { story } from "./testing";

function locked(details = {}, analyses: Record<string, string> = { primary: "half", weaker: "quarter" }) {
  const trial = story(details);
  trial.lock(trial.save(analyses));
  return trial;
}

const kinds = ({ label, scenarioLabels }) => ({
  whole: label.kind,
  ...Object.fromEntries(Object.entries(scenarioLabels).map(([id, { kind }]) => [id, kind])),
});
const inForce = ({ record }) => labelProject(record).targets.A.inForce;

test("the order of the chain decides, though every event has one time", () => {
  const [before, after] = [locked(), story()];
  before.unblind();
  after.save({ primary: "half" });
  expect(after.labels(1).label.kind).toBe("draft");
  after.unblind();
  after.lock(1);
  expect([before.labels(1).label.kind, inForce(before)]).toEqual(["prespecified", 1]);
  expect([after.labels(1).label.kind, inForce(after)]).toEqual(["postHoc", null]);
});

test("an amendment marks only what it changes, and changing it back is a change too", () => {
  const trial = locked();
  trial.on("2030-04-02");
  trial.lock(trial.save({ primary: "half", weaker: "tenth", pooled: "all" }));
  expect(kinds(trial.labels(1))).toEqual({
    whole: "superseded",
    primary: "superseded",
    weaker: "superseded",
  });
  expect(kinds(trial.labels(2))).toEqual({
    whole: "amended",
    primary: "prespecified",
    weaker: "amended",
    pooled: "amended",
  });
  expect(trial.labels(2).scenarioLabels.primary.reason).toContain("version 1, locked on 1 March 2030");
  expect(trial.labels(2).scenarioLabels.pooled.reason).toMatch(
    /version 2, locked on 2 April 2030.*“New evidence”/,
  );
  trial.lock(trial.save({ primary: "half", weaker: "quarter" }));
  expect(kinds(trial.labels(3))).toEqual({ whole: "amended", primary: "prespecified", weaker: "amended" });
});

test("a change with no reason is no amendment", () => {
  const trial = locked();
  trial.lock(trial.save({ primary: "all" }), { reason: "" });
  expect(trial.labels(2).label.kind).toBe("postHoc");
});

test("a withdrawal while blind leaves no plan, and does not wipe the slate", () => {
  const trial = locked();
  trial.lock(trial.save({ primary: "all" }));
  trial.withdraw(2);
  expect([trial.labels(1).label.kind, trial.labels(2).label.kind, inForce(trial)]).toEqual([
    "superseded",
    "draft",
    null,
  ]);

  const afresh = locked();
  afresh.withdraw(1);
  afresh.lock(afresh.save({ primary: "all" }));
  expect(afresh.labels(2).label.kind).toBe("amended");
});

test("a withdrawal after unblinding spoils the plan for good", () => {
  const trial = locked();
  trial.unblind();
  trial.withdraw(1);
  trial.lock(1);
  expect([trial.labels(1).label.kind, inForce(trial)]).toEqual(["postHoc", 1]);
});

test.each([
  ["2030-05-02", ["superseded", "amended"]],
  ["2030-05-01", ["superseded", "postHoc"]],
  ["2030-04-01", ["superseded", "postHoc"]],
  ["2030-03-01", ["postHoc", "postHoc"]],
])("with locks on 1 March and 1 May, declaring %s gives %j and the same plan in force", (day, expected) => {
  const trial = locked();
  trial.on("2030-05-01");
  trial.lock(trial.save({ primary: "all" }));
  trial.on("2030-06-01");
  trial.declare(day);
  expect([1, 2].map((number) => trial.labels(number).label.kind)).toEqual(expected);
  expect(inForce(trial)).toBe(2);
});

test("the reason gives the lock's timing, which later edits can only worsen", () => {
  const trial = locked({ firstEnrolment: "2030-01-15", databaseLock: "2031-06-30", masking: "openLabel" });
  const expected = {
    kind: "prespecified",
    qualifiers: ["openLabel"],
    reason:
      "Planned in version 1, locked on 1 March 2030, after first enrolment (15 January 2030) and before database lock (30 June 2031). It was locked after open-label accrual began.",
  };
  expect(trial.labels(1).label).toEqual(expected);
  trial.change({ firstEnrolment: "2030-12-01", masking: "doubleBlind" });
  expect(trial.labels(1).label).toEqual(expected);
  trial.change({ databaseLock: "2030-02-01" });
  expect(trial.labels(1).label.reason).toContain("after database lock (1 February 2030)");
});

test("a favourable date counts only if it was on record before unblinding", () => {
  const [early, late] = [locked({ masking: "openLabel" }), locked({ masking: "openLabel" })];
  late.unblind();
  for (const trial of [early, late]) trial.change({ firstEnrolment: "2030-12-01" });
  expect(early.labels(1).label.qualifiers).toEqual([]);
  expect(late.labels(1).label.qualifiers).toEqual(["openLabel"]);
  expect(late.labels(1).label.reason).toContain("no date on record for first enrolment or database lock");
});

test("a sealed look qualifies what was locked after it, and nothing that was locked before", () => {
  const trial = locked();
  trial.enter("interim", true);
  trial.lock(trial.save({ primary: "half", weaker: "tenth" }));
  expect(trial.labels(2).label.qualifiers).toEqual(["sealedData"]);
  const cut = { id: "interim", name: "Interim 1", revision: 1, sealed: true };
  trial.add({ type: "run.requested", targetId: "A", target: "A", version: 2, runId: "", cut });
  trial.lock(trial.save({ primary: "half", weaker: "fifth" }));
  const { primary, weaker } = trial.labels(3).scenarioLabels;
  expect([primary.qualifiers, weaker.qualifiers]).toEqual([[], ["sealedLook"]]);
});

test("a correction is noted only once the team has seen the cut", () => {
  const trial = locked();
  trial.enter("final", true);
  trial.correct("final", 2);
  trial.release("final");
  trial.unblind();
  trial.correct("final", 3);
  const labels = [1, 2, 3].map((revision) => trial.labels(1, { id: "final", revision }).label);
  expect(labels.map(({ kind }) => kind)).toEqual(["prespecified", "prespecified", "prespecified"]);
  expect(labels.map(({ qualifiers }) => qualifiers)).toEqual([[], [], ["corrected"]]);
});

test("two targets that were each locked as the first say so", () => {
  const trial = locked();
  [trial.target("B").rank, trial.target("A").rank] = [1, 2];
  trial.lock(trial.save({ primary: "other" }, "B"), { targetId: "B" });
  expect(trial.labels(1, undefined, "B").label.qualifiers).toEqual(["sharedRank"]);
  expect(trial.labels(1).label.qualifiers).toEqual(["targetChanged", "sharedRank"]);
});

test("the timeline follows the chain", () => {
  const trial = locked();
  trial.lock(trial.save({ primary: "all" }));
  trial.enter("final", true);
  trial.release("final");
  trial.unblind();
  trial.lock(trial.save({ primary: "none" }));
  trial.withdraw(3);
  expect(labelProject(trial.record).timeline.map(({ kind }) => kind)).toEqual([
    "created",
    "lock",
    "amendment",
    "outcomes",
    "release",
    "unblinding",
    "postHocApproval",
    "withdrawal",
  ]);
});

test("withdrawing an earlier approval after unblinding does not shed the dates on record at it", () => {
  const trial = locked({ firstEnrolment: "2030-01-15", masking: "openLabel" });
  trial.change({ firstEnrolment: "2030-12-01", masking: "doubleBlind" });
  trial.on("2030-04-02");
  trial.lock(trial.save({ primary: "half", weaker: "tenth" }));
  trial.unblind();
  trial.withdraw(1);
  const { qualifiers, reason } = trial.labels(2).scenarioLabels.primary;
  expect(qualifiers).toEqual(["openLabel"]);
  expect(reason).toContain("version 2, locked on 2 April 2030, after first enrolment (15 January 2030)");
});

test("a superseded version still says what could have been known at its lock", () => {
  const trial = locked({ firstEnrolment: "2030-01-15", masking: "openLabel" });
  trial.lock(trial.save({ primary: "all" }));
  expect(trial.labels(1).label).toMatchObject({ kind: "superseded", qualifiers: ["openLabel"] });
});
