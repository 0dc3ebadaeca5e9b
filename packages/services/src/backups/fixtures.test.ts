// What an earlier build stored must open whole in this one. When this fails, change the code and not the fixture.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import { verifyBundle } from "../bundles/verify";
import { readBytes } from "../files/chunks";
import { exportRecord, importRecord, PASSWORD, runJobs, visitor } from "../testing";
import { sha256 } from "../use-case";
import { restore } from ".";
import { createWorkspace, type Expected, factsIn, READS } from "./testing";

const FIXTURES = fileURLToPath(new URL("../../fixtures", import.meta.url));

describe.each(readdirSync(FIXTURES))("%s", async (name) => {
  const fileOf = (file) => join(FIXTURES, name, file);
  const expected: Expected = JSON.parse(readFileSync(fileOf("expected.json"), "utf8"));
  const { projects, fingerprint } = expected;
  const workspace = await createWorkspace();
  const { db } = workspace;
  const people = {};
  afterAll(async () => {
    app.appointNotary(undefined);
    await workspace.close();
  });

  const labelsOf = ({ targets }) =>
    targets.flatMap(({ versions }) => versions.map(({ labels }) => labels.label.kind));

  test("restores, and its people sign in", async () => {
    expect(await restore(fileOf("workspace.backup"), workspace)).toMatchObject({
      broken: [],
      foreignTables: [],
    });
    app.appointNotary(await app.openNotary(workspace.audit));
    for (const email of new Set(expected.reads.map((read) => read.email)))
      people[email] = { db, ...(await app.signIn(visitor(db), { email, password: PASSWORD })) };
    for (const { lead, projectId } of projects) {
      expect(await app.verifyProjectChain(people[lead], { projectId })).toMatchObject({
        intact: true,
        signed: [{ fingerprint }],
        knownKeys: expect.arrayContaining([fingerprint]),
      });
    }
  });

  test("every screen has its data, with the same hashes and labels", async () => {
    for (const { name: read, email, input, facts } of expected.reads) {
      expect(READS.has(read), `${read} is gone. Name its successor in expected.json`).toBe(true);
      const answer = JSON.stringify(await READS.get(read)(people[email], input));
      expect(factsIn(answer), `${read} of ${JSON.stringify(input)}`).toEqual(expect.arrayContaining(facts));
    }
    const files = await db.storedFile.findMany({ where: { purge: null } });
    for (const { id, hash } of files) expect(sha256(await readBytes(db, id))).toBe(hash);
  });

  test("its waiting job finishes, and it exports a bundle that is intact", async () => {
    expect(await db.runRequest.count({ where: { run: null } })).toBe(1);
    await runJobs(db);
    expect(await db.runRequest.count({ where: { run: null } })).toBe(0);
    const { lead, projectId } = projects.at(-1);
    const { checks } = await verifyBundle(await exportRecord(people[lead], { projectId, files: true }));
    expect(checks.flatMap(({ findings }) => findings)).toEqual([]);
  });

  // A figure that moves while ENGINE_VERSION stays is a finding.
  test.each(projects)(
    "its $name bundle is intact, and imports with its labels",
    async ({ name, lead, labels }) => {
      const imported = await importRecord(people[lead], readFileSync(fileOf(`${name}.zip`)));
      expect(imported).toEqual({ state: "imported", importId: expect.any(String) });
      const { origin, record } = await app.getImport(people[lead], imported);
      expect([origin.fingerprint, labelsOf(record)]).toEqual([fingerprint, labels]);
    },
  );
});
