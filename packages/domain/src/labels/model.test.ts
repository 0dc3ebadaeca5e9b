import fc from "fast-check";
import { expect, test } from "vitest";
import { labelProject } from ".";
import { improvements, story } from "./testing";

type Story = ReturnType<typeof story>;
type Choice = { targetId: string; pick: number; flag: boolean; day: number };

const dayOf = (day: number) => new Date(Date.UTC(2030, 2, day)).toISOString().slice(0, 10);
const anyVersion = (trial: Story, { targetId, pick }: Choice) =>
  (pick % trial.target(targetId).versions.length) + 1;

function save(trial: Story, { targetId, pick, flag }: Choice) {
  const [primary, weaker] = [`model ${pick % 2}`, `model ${pick % 3}`];
  return trial.save({ primary, ...(flag && { weaker }) }, targetId);
}

// These include much that the use cases refuse, such as locking an old version again.
const ACTIONS: Record<string, (trial: Story, choice: Choice) => unknown> = {
  save,
  saveAndLock: (trial, choice) =>
    trial.lock(save(trial, choice), { ...choice, independent: choice.day % 2 === 0 }),
  lock: (trial, choice) => trial.lock(anyVersion(trial, choice), { ...choice, independent: choice.flag }),
  withdraw: (trial, choice) => trial.withdraw(anyVersion(trial, choice), choice.targetId),
  claim: (trial, choice) => trial.claim(anyVersion(trial, choice), choice.targetId),
  rerank: ({ record }) => record.targets.forEach((target) => (target.rank = 3 - target.rank)),
  redate: (trial, { day, flag }) => trial.change({ firstEnrolment: flag ? dayOf(day) : null }),
  remask: (trial, { flag }) => trial.change({ masking: flag ? "openLabel" : "doubleBlind" }),
  cut(trial, { pick, flag }) {
    const id = pick % 2 === 0 ? "final" : "interim";
    const revisions = Object.keys(labelProject(trial.record).cuts[id] ?? {}).length;
    if (revisions === 0) return trial.enter(id, flag);
    return flag ? trial.correct(id, revisions + 1) : trial.release(id);
  },
};
const UNBLINDINGS: typeof ACTIONS = {
  unblind: (trial) => trial.unblind(),
  declare: (trial, { day }) => trial.declare(dayOf(day)),
};
const ALL = { ...ACTIONS, ...UNBLINDINGS };

const stepOf = (names: string[]) =>
  fc.record({
    name: fc.constantFrom(...names),
    targetId: fc.constantFrom("A", "B"),
    pick: fc.nat(11),
    flag: fc.boolean(),
    day: fc.integer({ min: 1, max: 12 }),
  });
const sequences = fc.tuple(
  fc.array(stepOf(["saveAndLock", "saveAndLock", ...Object.keys(ACTIONS)]), { maxLength: 10 }),
  stepOf(Object.keys(UNBLINDINGS)),
  fc.array(stepOf(Object.keys(ALL)), { minLength: 3, maxLength: 10 }),
);

test("after unblinding, no sequence of actions makes a label more favourable or changes the plan in force", () => {
  const met = new Set<string>();
  const property = fc.property(sequences, ([blind, unblinding, later]) => {
    const trial = story();
    for (const targetId of ["A", "B"]) trial.save({ primary: "model 0" }, targetId);
    const act = (step: typeof unblinding, index: number) => {
      // Two steps to a day, so that times tie.
      trial.on(dayOf(1 + Math.floor(index / 2)));
      ALL[step.name](trial, step);
    };
    [...blind, unblinding].forEach(act);
    let before = labelProject(trial.record);
    for (const [index, step] of later.entries()) {
      act(step, blind.length + index);
      const after = labelProject(trial.record);
      expect(improvements(before, after)).toEqual([]);
      before = after;
    }
    for (const { label } of Object.values(before.targets.A.versions)) met.add(label.kind);
    expect(labelProject(JSON.parse(JSON.stringify(trial.record)))).toEqual(before);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
  expect([...met].toSorted()).toEqual(["amended", "postHoc", "prespecified", "superseded"]);
});

test("the check notices a record whose unblinding was moved later", () => {
  const trial = story();
  trial.save({ primary: "half" });
  trial.unblind();
  trial.lock(1);
  const [created, unblinded, lock] = trial.record.events;
  const forged = labelProject({ ...trial.record, events: [created, lock, unblinded] });
  expect(improvements(labelProject(trial.record), forged)).toContain("A has another plan in force");
});
