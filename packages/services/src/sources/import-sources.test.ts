import { afterAll, expect, test } from "vitest";
import * as app from "..";
import {
  addTrial,
  createTestDatabase,
  refusalOf,
  refusedFields,
  runJobs,
  upload,
  usableAtAnyDiscount,
} from "../testing";

const { db, close } = await createTestDatabase();
afterAll(close);

const TABLE = "Study\tEvents\tN\nStudy B\t17\t100\nStudy C\t9\t60";

test.each(["pasted", "uploaded"])("a table that is %s makes an undecided source of each row", async (way) => {
  const trial = await addTrial(db);
  const { analyst, projectId, at } = trial;
  const input = way === "pasted" ? { text: TABLE } : await upload(analyst, { projectId }, TABLE);
  await runJobs(db);
  const { summaries } = await app.previewImport(analyst, { ...at, ...input });
  expect(summaries).toMatchObject({ problems: [], sources: [{ row: 2 }, { row: 3 }] });
  expect(await app.listSources(analyst, at)).toHaveLength(1);

  const { ids } = await app.importSources(analyst, { ...at, ...input, window: "Day 30" });
  expect((await app.listSources(analyst, at)).slice(1)).toMatchObject([
    {
      name: "Study B",
      standing: { status: "undecided" },
      harmonization: { figures: { events: 17, n: 100 }, window: "Day 30" },
    },
    { name: "Study C", standing: { status: "undecided" }, harmonization: { figures: { events: 9, n: 60 } } },
  ]);
  expect(await usableAtAnyDiscount(trial, ids[0])).toBe(false);
});

test("one judgement decides every row, under the rules of a single source", async () => {
  const trial = await addTrial(db);
  const { analyst, at } = trial;
  const finding = { verdict: "matches", evidence: "Review, table 2" };
  const findings = { endpoint: finding, coding: finding, followUp: finding, eligibility: finding };
  const harmonization = { findings, decision: "borrow", reason: "Alike." };
  const add = (changes: object) =>
    app.importSources(analyst, { ...at, text: TABLE, window: "Day 30", harmonization, ...changes });

  expect(await refusedFields(add({ window: "Day 90" }))).toEqual(["window"]);
  const unchecked = { ...harmonization, findings: { ...findings, coding: { verdict: "matches" } } };
  expect(await refusedFields(add({ harmonization: unchecked }))).toEqual([
    "harmonization.findings.coding.evidence",
  ]);
  expect(await app.listSources(analyst, at)).toHaveLength(1);

  await add({});
  const decided = { standing: { status: "usable" }, harmonization };
  expect((await app.listSources(analyst, at)).slice(1)).toMatchObject([decided, decided]);

  const registered = (name: string) => ({
    text: `Study\tEvents\tN\tRegistry number\n${name}\t1\t9\tNCT00000007`,
  });
  await add(registered("Paper"));
  expect((await refusalOf(add(registered("Poster")))).message).toMatch(/“Poster” cannot be borrowed from/);
});

test("one bad row stops them all, and each problem names its row", async () => {
  const { analyst, at } = await addTrial(db);
  const text = `${TABLE}\nstudy a\t1\t10\nStudy D\t11\t10\n${"x".repeat(201)}\t1\t10`;
  expect(await refusedFields(app.importSources(analyst, { ...at, text }))).toEqual([
    "rows.4.name",
    "rows.5.events",
    "rows.6.name",
  ]);
  expect(await app.listSources(analyst, at)).toHaveLength(1);
});

test("a file of participants is no table of summaries", async () => {
  const { analyst, custodian, projectId, at } = await addTrial(db);
  const long = await upload(analyst, { projectId }, TABLE + "\nStudy\t1\t2".repeat(499));
  const sealed = await upload(custodian, { projectId, newCut: "final" }, TABLE);
  await runJobs(db);
  expect((await app.getFile(analyst, { projectId, ...long })).job.result.refusal).toMatch(/at most 500/);
  expect((await refusalOf(app.previewImport(analyst, { ...at, ...sealed }))).kind).toBe("forbidden");
});
