// One record is exported once. Then it is damaged, and forged by someone who has everything but the server's key.
import { createHash, generateKeyPairSync, sign, verify } from "node:crypto";
import {
  contentsOf,
  jsonBytes,
  labelsByMember,
  openBundle,
  signaturesOf,
  writeZip,
} from "@priorwork/report/bundle";
import { afterAll, describe, expect, test } from "vitest";
import * as app from "..";
import { fingerprintOf, hashOfLink, publicKeyOf, signCheckpoint } from "../proof";
import {
  addFileSource,
  addTrial,
  appointTestNotary,
  createTestDatabase,
  DIED,
  exportRecord,
  importRecord,
  lock,
  PASSWORD,
  PLAN,
  records,
  release,
  runJobs,
} from "../testing";
import { pack, unpack } from "../use-case";
import { withManifest } from "./sign-bundle";
import { verifyBundle } from "./verify";
import { labelsIn } from "./verify/check-labels";
import { toTrailEvent } from "./verify/read-event";

const { db, close } = await createTestDatabase();
afterAll(async () => {
  app.appointNotary(undefined);
  await close();
});

const server = appointTestNotary();
const trial = await addTrial(db);
const { lead, analyst, reviewer, custodian, projectId, targetId, at } = trial;
const file = records("HIST-", "DIED", [
  [12, "Y"],
  [46, "N"],
  [2, ""],
]);
const source = await addFileSource(trial, file, [
  { ...DIED, whenMissing: "exclude", reason: "Two were lost" },
]);
await source.decide();
const fields = {
  ...PLAN,
  "planned.n": "40",
  "design.effect": "-0.1",
  "design.treatment.n": "40",
  "success.0.below": "0",
  "success.0.probability": "0.9",
  "scenario.lost.position": "1",
  "scenario.lost.name": "Lost as events",
  "scenario.lost.rationale": "They may have died",
  [`scenario.lost.choice.${source.sourceId}.missingOutcome`]: "event",
};
await app.saveVersion(analyst, { ...at, fields });
await lock(trial, 1);
const { id: cutId } = await app.enterCut(custodian, {
  projectId,
  kind: "final",
  outcomes: { [targetId]: { control: { events: 9, n: 40 }, treatment: { events: 6, n: 40 } } },
});
await release(lead, { projectId, cutId });
await app.saveVersion(analyst, { ...at, cutId, fields: { ...PLAN, discount: "0.9" } });
await runJobs(db);
const plan = { ...at, number: 1, kind: "plan" } as const;
const { made } = await app.getDocument(reviewer, plan);
await app.signDocument(reviewer, { ...plan, hash: made.hash, password: PASSWORD, hasSeenOutcomes: true });

const zip = await exportRecord(lead, { projectId, files: true });
const original = new Map(Array.from((await openBundle(zip)).members, ([path, { bytes }]) => [path, bytes]));

const TARGET = "targets/1-adverse-event-by-day-30";
const RESULT = `${TARGET}/version-1/result-final-revision-1.json`;
const VERSION = `${TARGET}/version-1/version.json`;
const [FILE, HARMONIZATION] = [
  `files/${source.fileId}.csv`,
  [...original.keys()].findLast((path) => path.includes("harmonization")),
];

const text = (bytes) => Buffer.from(bytes).toString();
const zipOf = (members) => writeZip(members, new Date());

/** As "check, member: message". */
async function faultsIn(members, options?) {
  const { checks, intact } = await verifyBundle(await zipOf(members), options);
  const faults = checks.flatMap(({ name, findings }) =>
    findings.map(({ member, message }) => `${name}, ${member}: ${message}`),
  );
  expect(intact).toBe(faults.length === 0);
  return faults.join("\n");
}

test("a bundle verifies, with its labels, scenarios, design, steps and signed plan", async () => {
  const { checks, notes, fingerprint, record } = await verifyBundle(zip, { expectedKey: server.fingerprint });
  expect(checks.flatMap(({ findings }) => findings)).toEqual([]);
  expect([fingerprint, notes]).toEqual([server.fingerprint, []]);
  expect(checks.find(({ name }) => name === "Steps").summary).toMatch(/^1 set applied/);
  expect(record.targets[0].versions.map(({ labels }) => labels.label.kind)).toEqual([
    "prespecified",
    "postHoc",
  ]);
  expect(record.signatures.map(({ meaning, member }) => [meaning, member])).toEqual([
    ["approval", VERSION],
    ["release", "cuts/final/revision-1.json"],
    ["approval", "documents/1-analysis-plan-of-version-1/content.json"],
  ]);
  const { design, summary } = unpack(text(original.get(RESULT)));
  expect(design.reason).toBeUndefined();
  expect(summary.tipping.length).toBeGreaterThan(0);
  expect(summary.outcomes.find(({ id }) => id === "lost").derived).toEqual({
    [source.sourceId]: { events: 14, n: 60 },
  });
});

test("stored content goes in byte for byte, under a signature that needs no Priorwork to check", async () => {
  const stored = await db.version.findFirst({ where: { targetId, number: 1 } });
  const pdf = await db.documentFile.findFirst({ where: { format: "pdf" } });
  expect(text(original.get(VERSION))).toBe(stored.content);
  expect(text(original.get(FILE))).toBe(file);
  const { members, publicKey } = JSON.parse(text(original.get("manifest.json")));
  expect(members["documents/1-analysis-plan-of-version-1/copy-1.pdf"]).toBe(pdf.hash);
  for (const [path, hash] of Object.entries(members)) {
    expect(createHash("sha256").update(original.get(path)).digest("hex")).toBe(hash);
  }
  const key = { key: Buffer.from(publicKey, "base64"), format: "der", type: "spki" };
  expect(verify(null, original.get("manifest.json"), key, original.get("manifest.sig"))).toBe(true);
});

test("without the files it verifies too, and says what it took as stored", async () => {
  const bare = await exportRecord(lead, { projectId });
  const { verified, notes } = await verifyBundle(bare);
  expect(verified).toBe(true);
  expect(notes.join()).toMatch(/1 set of figures came from files.*For 2 scenarios/);
  const { members } = await openBundle(bare);
  expect([...members.values()].map(({ bytes }) => text(bytes)).join()).not.toContain("HIST-");
});

describe("without any key", () => {
  const quick = { quick: true };

  test("changing or removing any member names it", async () => {
    for (const [path, bytes] of original) {
      const changed = new Map(original).set(path, Buffer.concat([bytes, Buffer.from(" ")]));
      expect(await faultsIn(changed, quick)).toContain(path);
      changed.delete(path);
      expect(await faultsIn(changed, quick)).toContain(`${path}: It is missing`);
    }
  });

  test("so does adding one, or damaging its packed bytes", async () => {
    expect(await faultsIn(new Map(original).set("note.txt", Buffer.from("Hello")), quick)).toContain(
      "note.txt: It was added",
    );
    const damaged = Buffer.from(zip);
    damaged[(await openBundle(zip)).members.get(RESULT).place.start] ^= 0xff;
    expect((await verifyBundle(damaged, quick)).checks[0].findings).toMatchObject([{ member: RESULT }]);
  });

  test("a manifest that is rewritten to match fails by its signature", async () => {
    const manifest = JSON.parse(text(original.get("manifest.json")));
    delete manifest.members["README.txt"];
    const members = new Map(original).set("manifest.json", jsonBytes(manifest));
    members.delete("README.txt");
    expect(await faultsIn(members, quick)).toContain("manifest.json: It does not match manifest.sig");
  });
});

const { privateKey: forgersKey } = generateKeyPairSync("ed25519");

/** Edits a copy, and signs its manifest. A thorough forger also rewrites the trail and all that is derived from it. */
function forge(edit, { thorough = false } = {}) {
  const members = new Map([...original].filter(([path]) => !path.startsWith("manifest.")));
  const json = (path) => JSON.parse(text(members.get(path)));
  const links = json("audit-trail.json").events.map((link) => ({ ...link, event: unpack(link.content) }));
  const rewrite = (path, change) => {
    const content = json(path);
    const before = pack(content.data ?? {}).hash;
    change(content.data ?? content);
    members.set(path, content.data ? Buffer.from(pack(content.data).content) : jsonBytes(content));
    for (const { event } of links)
      if (event.hash === before && event.type !== "signature.added") event.hash = pack(content.data).hash;
  };
  const drop = (isDropped) => links.splice(0, Infinity, ...links.filter(({ event }) => !isDropped(event)));
  edit({ members, rewrite, drop, links });
  if (!thorough) return withManifest(members, forgersKey);

  const chain = [];
  for (const { event, ...old } of links) {
    const link = {
      ...old,
      content: pack(event).content,
      sequence: chain.length + 1,
      previousHash: chain.at(-1)?.hash ?? null,
    };
    chain.push({ ...link, hash: hashOfLink(link) });
  }
  const { sequence, hash, createdAt: signedAt } = chain.at(-1);
  const checkpoints = [signCheckpoint({ chain: projectId, sequence, hash, signedAt }, forgersKey)];
  const events = chain.map(toTrailEvent);
  const items = contentsOf(events);
  const labels = labelsIn({
    events,
    items,
    members: new Map(Array.from(members, ([path, bytes]) => [path, { bytes }])),
  });
  members.set("audit-trail.json", jsonBytes({ events: chain, checkpoints }));
  members.set("signatures.json", jsonBytes(signaturesOf(events, items)));
  members.set("labels.json", jsonBytes(labelsByMember(labels, items)));
  return withManifest(members, forgersKey);
}

test("a forger who signs the manifest again is caught by the trail", async () => {
  const faults = await faultsIn(
    forge(({ members, rewrite }) => {
      rewrite(RESULT, ({ result }) => (result.effect.mean = -0.25));
      rewrite("labels.json", (labels) => (labels[`${TARGET}/version-2/version.json`].label = "prespecified"));
      rewrite("signatures.json", (signatures) => (signatures[0].name = "lead"));
      members.delete(`${TARGET}/version-2/result-final-revision-1.json`);
    }),
  );
  expect(faults).not.toContain("Manifest");
  expect(faults).toContain("Its last event has no checkpoint by the manifest's key");
  expect(faults).toContain(`Record, ${RESULT}: It was changed`);
  expect(faults).toContain(`Results, ${RESULT}: It has -0.25 at result.effect.mean`);
  expect(faults).toContain(
    "version-2/result-final-revision-1.json: It is missing, though the trail records it",
  );
  expect(faults).toMatch(
    /labels.json: It has "prespecified" at .*version-2.*, where the record gives "postHoc"/,
  );
  expect(faults).toContain('signatures.json: It has "lead" at 0.name, where the trail has "reviewer"');
});

test("one who rewrites the trail too is caught by computing again", async () => {
  const edit = ({ rewrite }) => {
    rewrite(RESULT, (run) => {
      run.result.decision.met = !run.result.decision.met;
      run.results.lost.effect.upper *= 1.0001;
    });
    rewrite(`${TARGET}/version-1/result-prior.json`, (run) => delete run.design);
    rewrite(`${TARGET}/version-2/result-final-revision-1.json`, ({ summary }) => {
      summary.outcomes[1] = { id: summary.outcomes[1].id, status: "failed", reason: "Unwelcome" };
    });
    rewrite(HARMONIZATION, ({ harmonizedFigures }) => (harmonizedFigures.events = 20));
  };
  const faults = await faultsIn(forge(edit, { thorough: true }));
  expect(faults).not.toMatch(/^(Manifest|Audit trail)/m);
  expect(faults).toContain("at result.decision.met, where computing it again gives");
  expect(faults).toContain("at results.lost.effect.upper");
  expect(faults).toContain("result-prior.json: It has nothing at design");
  expect(faults).toMatch(/version-2\/result-final-revision-1.json: It has .* at summary.outcomes.1/);
  expect(faults).toContain(
    `Steps, ${HARMONIZATION}: It has 20 at figures.control.events, where its steps give 12`,
  );
  expect(faults).toContain(`Record, ${VERSION}: Its harmonization of`);
});

test.each([
  [
    "changes a signed version",
    ({ rewrite }) => rewrite(VERSION, ({ plan }) => (plan.protocolVersion = "9")),
    "is on content that the record does not have",
  ],
  [
    "removes an approval",
    ({ drop }) => drop(({ meaning, documentId }) => meaning === "approval" && !documentId),
    "without the approval of each of its approvers: reviewer",
  ],
  [
    "removes a release's signature",
    ({ drop }) => drop(({ meaning }) => meaning === "release"),
    "without a signature on its outcomes",
  ],
  [
    "removes the unblinding",
    ({ drop }) => drop(({ type }) => type === "project.unblinded"),
    "no unblinding is recorded",
  ],
  [
    "changes the figures that a version borrows",
    ({ rewrite }) =>
      rewrite(`${TARGET}/version-2/version.json`, ({ sources }) => (sources[0].standing.figures.events = 40)),
    "It borrows other figures from “Study A”",
  ],
  [
    "fills a member with nonsense",
    ({ rewrite }) => rewrite(HARMONIZATION, (content) => (content.records = 7)),
    "malformed",
  ],
])("and by the record's own logic when the forger %s", async (_, edit, fault) => {
  expect(await faultsIn(forge(edit, { thorough: true }), { quick: true })).toContain(fault);
});

test("only the fingerprint tells a wholly consistent forgery", async () => {
  const forged = forge(
    ({ members, drop }) => {
      drop(({ version }) => version === 2);
      for (const path of members.keys()) if (path.includes("/version-2/")) members.delete(path);
    },
    { thorough: true },
  );
  const { verified, fingerprint, record } = await verifyBundle(await zipOf(forged));
  expect([verified, record.targets[0].versions.length]).toEqual([true, 1]);
  expect(fingerprint).toBe(fingerprintOf(publicKeyOf(forgersKey)));
  expect(await faultsIn(forged, { expectedKey: server.fingerprint, quick: true })).toContain(
    `not the expected ${server.fingerprint}`,
  );
});

describe("a bundle from another release", () => {
  const LATER_RESULT = `${TARGET}/version-2/result-final-revision-1.json`;
  const unreproducedIn = ({ checks }) =>
    checks.flatMap(({ unreproduced }) => unreproduced.map(({ member, engine }) => [member, engine]));
  const corrected = (engineVersion) =>
    forge(
      ({ rewrite }) =>
        rewrite(LATER_RESULT, ({ result }) => {
          result.engineVersion = engineVersion;
          result.effect.upper *= 1.01;
        }),
      { thorough: true },
    );

  test("with a figure that was since corrected is intact, imports, and is never called verified", async () => {
    const old = await zipOf(corrected("0.0.1"));
    const verification = await verifyBundle(old);
    expect(verification).toMatchObject({ intact: true, verified: false });
    expect(unreproducedIn(verification)).toEqual([[LATER_RESULT, "0.0.1"]]);

    const { importId } = await importRecord(analyst, old);
    const { origin } = await app.getImportedVersion(analyst, { importId, rank: 1, number: 2 });
    expect(origin.isReproduced).toBe(false);
  });

  test("is no excuse for a result that names no real version, or that the trail does not record", async () => {
    expect(await faultsIn(corrected("verified by hand"))).toContain("at result.effect.upper");
    const unrecorded = forge(({ rewrite }) =>
      rewrite(RESULT, ({ result }) => (result.engineVersion = "0.0.1")),
    );
    expect(await faultsIn(unrecorded, { quick: true })).toContain("no checkpoint by the manifest's key");
  });

  test("with events of other shapes and kinds verifies", async () => {
    const edit = ({ links }) => {
      for (const { event } of links) {
        event.addedSince = true;
        if (event.type === "source.harmonized") delete event.decision;
      }
      const type = "kind.unknownToday";
      links.splice(1, 0, { ...links[0], type, event: { type } });
    };
    expect((await verifyBundle(await zipOf(forge(edit, { thorough: true })))).verified).toBe(true);
  });

  test("with labels by other rules is intact, and shows the labels that this release derives", async () => {
    const members = forge(() => {}, { thorough: true });
    const [labels, manifest] = ["labels.json", "manifest.json"].map((path) =>
      JSON.parse(text(members.get(path))),
    );
    labels[`${TARGET}/version-2/version.json`].label = "prespecified";
    members.set("labels.json", jsonBytes(labels));
    manifest.members["labels.json"] = createHash("sha256").update(members.get("labels.json")).digest("hex");
    members.set("manifest.json", jsonBytes({ ...manifest, engine: "0.0.1" }));
    members.set("manifest.sig", sign(null, members.get("manifest.json"), forgersKey));

    const verification = await verifyBundle(await zipOf(members));
    expect([verification.verified, unreproducedIn(verification)]).toEqual([
      false,
      [["labels.json", "0.0.1"]],
    ]);
    expect(verification.record.targets[0].versions[1].labels.label.kind).toBe("postHoc");
  });
});
