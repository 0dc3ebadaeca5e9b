import * as app from "@priorwork/services";
import { createTestDatabase } from "@priorwork/services/testing";
import { afterAll, describe, expect, test } from "vitest";
import { type Scene, SEALED, SEALED_WORDS } from "./scene";
import { call, procedures, RULES, setStage, snapshot } from "./stage";

const { db, close } = await createTestDatabase();
afterAll(close);

const shared = await setStage(db);
const restore = await snapshot(db);
const fresh = () => restore().then(() => shared);

describe("sealed outcomes", async () => {
  const [{ result, summary, tippingCurves }] = (
    await app.getVersion(shared.custodian, { ...shared.at, number: 1 })
  ).runs;
  const planted = [
    ...Object.values(SEALED).flatMap(Object.values),
    result.control.mean,
    result.effect.mean,
    summary.outcomes[2].figures.effect.mean,
    tippingCurves.at(-1).to,
  ];

  /** The planted figures that turn up in any answer or error that this person can get. */
  async function figuresSeenBy(scene: Scene, name: string, paths: string[]) {
    const caller = scene.people[name];
    const seen: unknown[] = [];
    for (const path of paths) {
      const input = await RULES[path][1](scene, caller);
      seen.push(await call(path, caller, input).catch(({ message, cause }) => [message, cause]));
    }
    // Complete numbers only, since a few digits turn up by chance in a hash or a curve.
    const numbers = JSON.stringify(seen).match(/(?<![\w.])-?\d[\d.e+-]*(?![\w])/g) ?? [];
    return planted.filter((figure) => numbers.includes(String(figure)));
  }

  const queries = procedures.filter(({ type }) => type === "query").map(({ path }) => path);
  const unblinding = ["cuts.release", "cuts.enter"];
  const writes = procedures
    .map(({ path }) => path)
    .filter((path) => ![...queries, ...unblinding, "members.leave"].includes(path));

  test("reach the custodian", async () => {
    expect(await figuresSeenBy(await fresh(), "custodian", queries)).toEqual(planted);
  });

  test.each(["lead", "analyst", "reviewer", "viewer", "admin"])("do not reach the %s", async (name) => {
    expect(await figuresSeenBy(await fresh(), name, [...queries, ...writes, ...queries])).toEqual([]);
  });

  /** What of the sealed file turns up when this person also aims every call at its cut, its file and its job. */
  async function wordsSeenBy(scene: Scene, name: string, paths: string[]) {
    const caller = scene.people[name];
    const seen: unknown[] = [];
    for (const path of paths) {
      const input = await RULES[path][1](scene, caller);
      const aimed = { ...input, fileId: scene.sealedFileId, jobId: scene.sealedJobId };
      const attempts = [
        input,
        aimed,
        { ...aimed, sourceId: undefined, cutId: scene.cutId },
        { ...aimed, sheet: aimed },
      ];
      for (const attempt of path.startsWith("files") || path.startsWith("worksheets") ? attempts : [input]) {
        seen.push(await call(path, caller, attempt).catch(({ message, cause }) => [message, cause]));
      }
    }
    return [...SEALED_WORDS, scene.sealedHash, scene.sealedJobId].filter((word) =>
      JSON.stringify(seen).includes(word),
    );
  }

  test("in a file, its name, preview, steps, problems and jobs reach the custodian", async () => {
    expect(await wordsSeenBy(await fresh(), "custodian", queries)).toHaveLength(SEALED_WORDS.length + 2);
  });

  test.each(["lead", "analyst", "reviewer", "viewer", "admin"])(
    "in a file do not reach the %s",
    async (name) => {
      const scene = await fresh();
      await app.downloadFile(scene.custodian, { projectId: scene.projectId, fileId: scene.sealedFileId });
      expect(await wordsSeenBy(scene, name, [...queries, ...writes, ...queries])).toEqual([]);
      expect(await db.filePurge.count({ where: { fileId: scene.sealedFileId } })).toBe(0);
    },
  );

  test("show the team only that a look took place, until they are released", async () => {
    const scene = await fresh();
    expect(await app.getVersion(scene.viewer, { ...scene.at, number: 1 })).toMatchObject({
      runs: [{ cut: null }],
      sealedLooks: [{ cutName: "Interim 1", author: "custodian" }],
    });
    await app.releaseCut(scene.lead, {
      projectId: scene.projectId,
      cutId: scene.cutId,
      confirmUnblinding: true,
    });
    expect(await figuresSeenBy(scene, "viewer", queries)).toEqual(planted);
  });
});
