import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  borrowing,
  changeSource,
  changeTarget,
  createTestDatabase,
  type Person,
  MATCHING,
  race,
  refusalOf,
  refusedFields,
  TARGET,
  type Trial,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const statuses = async ({ analyst, at }: Trial) =>
  (await app.listSources(analyst, at)).map(({ standing }) => standing.status);
const usable = async ({ analyst, at }: Trial) =>
  (await app.getEditor(analyst, at)).context.sources.map(({ name }) => name);

test("a refused harmonization leaves neither a source nor an event", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId } = trial;
  const before = await app.verifyProjectChain(analyst, { projectId });
  const findings = { ...MATCHING, followUp: { verdict: "differs", evidence: "Only day-90 totals" } } as const;
  const attempt = app.saveSource(analyst, {
    projectId,
    name: "Study B",
    harmonization: { ...borrowing(targetId), findings },
  });
  expect(await refusedFields(attempt)).toEqual(["harmonization.findings.followUp.verdict"]);
  expect(await statuses(trial)).toEqual(["usable"]);
  expect(await app.verifyProjectChain(analyst, { projectId })).toEqual(before);
});

test("an undecided or excluded source reaches no model at any discount", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId, at } = trial;
  const save = (name: string, harmonization?: object) =>
    app.saveSource(analyst, { projectId, name, harmonization });
  const unusable = [
    await save("Bare"),
    await save("Undecided", { ...borrowing(targetId), decision: null }),
    await save("Excluded", { ...borrowing(targetId), decision: "doNotBorrow" }),
  ];
  expect(await statuses(trial)).toEqual(["usable", "undecided", "undecided", "excluded"]);
  expect(await usable(trial)).toEqual(["Study A"]);
  for (const { id } of unusable) {
    const fields = { method: "power", discount: "0.000001", [`source.${id}`]: "yes" };
    expect(await refusedFields(app.saveVersion(analyst, { ...at, fields }))).toEqual([`source.${id}`]);
  }
});

test("a harmonization is for one target", async () => {
  const trial = await addTrial(db);
  const { id } = await app.createTarget(trial.analyst, {
    projectId: trial.projectId,
    ...TARGET,
    name: "Second",
  });
  expect(await usable({ ...trial, at: { ...trial.at, targetId: id } })).toEqual([]);
});

test("changing a target's substance reopens its harmonizations; renaming and re-ranking do not", async () => {
  const trial = await addTrial(db);
  const { analyst, projectId, targetId, sourceId, at } = trial;
  const { id: second } = await app.createTarget(analyst, { projectId, ...TARGET, name: "Second" });
  await app.reorderTargets(analyst, { projectId, targetIds: [second, targetId] });
  expect(await changeTarget(analyst, { ...at, ...TARGET, name: "Renamed" })).toEqual({ reopens: false });
  expect((await app.listTargets(analyst, { projectId })).map(({ definition }) => definition.name)).toEqual([
    "Second",
    "Renamed",
  ]);
  expect(await statuses(trial)).toEqual(["usable"]);

  await changeTarget(analyst, { ...at, ...TARGET, cutoff: "Day 90" });
  expect(await statuses(trial)).toEqual(["reopened"]);
  expect(await usable(trial)).toEqual([]);

  const decideAgain = () =>
    changeSource(analyst, {
      projectId,
      sourceId,
      name: "Study A",
      harmonization: { ...borrowing(targetId), window: "Day 90" },
    });
  await decideAgain();
  await decideAgain();
  expect(await statuses(trial)).toEqual(["usable"]);
  expect((await app.getSource(analyst, { ...at, sourceId })).history.map(({ revision }) => revision)).toEqual(
    [2, 1],
  );
});

test("a form that showed an earlier definition of the target is refused", async () => {
  const { analyst, custodian, projectId, targetId, at } = await addTrial(db);
  const [{ substanceHash: targetHash }] = await app.listTargets(analyst, { projectId });
  const submit = (name: string) =>
    race([
      app.saveSource(analyst, { projectId, name, harmonization: { ...borrowing(targetId), targetHash } }),
      app.enterCut(custodian, {
        projectId,
        kind: "interim",
        outcomes: { [targetId]: { targetHash, control: { events: 1, n: 9 } } },
      }),
    ]);
  expect(await submit("Study B")).toEqual(["done", "done"]);
  await changeTarget(analyst, { ...at, ...TARGET, cutoff: "Day 90" });
  expect(await submit("Study C")).toEqual(["conflict", "conflict"]);
});

test("one paper's figures cannot count twice under two names", async () => {
  const { lead, projectId, targetId } = await addTrial(db);
  const save = (name: string, citation: string) =>
    changeSource(lead, { projectId, name, citation, harmonization: borrowing(targetId) });
  await save("Study B", "Synthetic Journal 2020; 1: 10");
  await save("Study C", "synthetic journal, 2020;1:10.");
  await save("Study D", "Synthetic Journal 2021; 2: 20");
  const { context } = await app.getEditor(lead, { projectId, targetId });
  expect(context.sources.map(({ name }) => name)).toEqual(["Study A", "Study B", "Study D"]);
});

test("one study cannot count twice, nor be the current trial", async () => {
  const trial = await addTrial(db);
  const { lead, projectId, targetId, sourceId } = trial;
  const save = (name: string, registryNumber: string, more = {}) =>
    changeSource(lead, { projectId, name, registryNumber, harmonization: borrowing(targetId), ...more });
  await save("Study B", "NCT00000001");
  expect(await refusedFields(save("Study C", "nct 0000-0001"))).toEqual(["registryNumber"]);
  expect(await refusedFields(save("study b", ""))).toEqual(["name"]);
  const renumbered = { sourceId, harmonization: undefined };
  expect(await refusedFields(save("Study A", "NCT00000001", renumbered))).toEqual(["registryNumber"]);
  await save("Study B, second paper", "NCT00000001", {
    harmonization: { targetId, decision: "doNotBorrow", reason: "Duplicate" },
  });

  await app.updateProject(lead, {
    projectId,
    name: "Trial",
    masking: "openLabel",
    registryNumber: "NCT00000001",
  });
  expect(await statuses(trial)).toEqual(["usable", "blocked", "excluded"]);
  expect(await refusedFields(save("Study D", "NCT00000001"))).toEqual(["registryNumber"]);
});

test("a reversed coding hands the model 24/120 for a published 96/120", async () => {
  const { analyst, projectId, targetId, sourceId, at } = await addTrial(db);
  const findings = { ...MATCHING, coding: { verdict: "reversed", evidence: "Data dictionary" } } as const;
  const harmonization = {
    ...borrowing(targetId),
    figures: { events: "96", n: " 120" },
    findings,
    exclusiveAndExhaustive: true,
  };
  await changeSource(analyst, { projectId, sourceId, name: "Study A", harmonization });
  expect((await app.getEditor(analyst, at)).context.sources[0].figures).toEqual({ events: 24, n: 120 });
});

test("a stale form cannot undo a colleague's change to a source, a target or a cut", async () => {
  const { lead, analyst, projectId, sourceId, targetId, at } = await addTrial(db);
  const outcomes = (events: number) => ({ [targetId]: { control: { events, n: 90 } } });
  const cut = await app.enterCut(lead, {
    projectId,
    kind: "final",
    outcomes: outcomes(1),
    confirmUnblinding: true,
  });
  const { detailsHash } = await app.getSource(lead, { ...at, sourceId });
  const source = { projectId, sourceId, name: "Study A", detailsHash };
  const forms = [
    (person: Person, events: number) => {
      const harmonization = { ...borrowing(targetId), baseRevision: 1, figures: { events, n: 120 } };
      return app.saveSource(person, { ...source, harmonization });
    },
    (person: Person, page: number) => app.saveSource(person, { ...source, citation: `Page ${page}` }),
    (person: Person, events: number) =>
      app.correctCut(person, {
        projectId,
        cutId: cut.id,
        baseRevision: 1,
        reason: "entryError",
        outcomes: outcomes(events),
      }),
    (person: Person, day: number) =>
      app.updateTarget(person, { ...at, ...TARGET, baseRevision: 1, cutoff: `Day ${day}` }),
  ];
  for (const send of forms) {
    await send(lead, 2);
    expect((await refusalOf(send(analyst, 3))).message).toMatch(/has been changed since/);
  }
  expect((await refusalOf(app.saveSource(analyst, { projectId, sourceId, name: "Unseen" }))).kind).toBe(
    "conflict",
  );
});
