// These zip files are written by another library than the one that reads them.
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { differences } from "./differences";
import { openBundle } from "./open-bundle";

const bytes = (text: string) => Buffer.from(text);
const manifest = (version = 1) =>
  bytes(JSON.stringify({ format: "Priorwork bundle", version, publicKey: "", members: {} }));
const zipOf = (members: object) => Buffer.from(zipSync({ "manifest.json": manifest(), ...members }));

/** Writes into the last entry of the zip file's directory, at the offsets of PKWARE's APPNOTE 4.3.12. */
function patched(zip: Buffer, offset: number, value: number, width: number) {
  zip.writeUIntLE(value, zip.lastIndexOf("PK\x01\x02") + offset, width);
  return zip;
}
const withOne = () => zipOf({ "a.txt": new Uint8Array(100_000) });
const renamed = (to: string) =>
  Buffer.from(
    zipOf({ "a.txt": bytes("1"), "b.txt": bytes("2") })
      .toString("latin1")
      .replaceAll("b.txt", to),
    "latin1",
  );

test("a bundle that a file manager zipped again has the same members", async () => {
  const { members, ignored } = await openBundle(
    zipSync({
      "my bundle": { "manifest.json": manifest(), cuts: { "a.json": bytes("1") }, ".DS_Store": bytes("x") },
      __MACOSX: { "my bundle": { "._manifest.json": bytes("x") } },
      "my bundle\\b.json": [bytes("2"), { level: 0 }],
    }),
  );
  expect([...members.keys()]).toEqual(["manifest.json", "cuts/a.json", "b.json"]);
  expect(ignored).toHaveLength(2);
});

test("nothing else can hide beside the folder, or among a file manager's leavings", async () => {
  const { members } = await openBundle(
    zipSync({ "b/manifest.json": manifest(), "README.txt": bytes("x"), "__MACOSX/plan.pdf": bytes("x") }),
  );
  expect([...members.keys()]).toEqual(["manifest.json", "../README.txt", "../__MACOSX/plan.pdf"]);
});

test.each([
  ["text", () => bytes("ID,DIED"), "not a zip file"],
  ["nothing", () => bytes(""), "not a zip file"],
  ["half a zip file", () => withOne().subarray(0, 150), "damaged or cut short"],
  ["a workbook", () => zipSync({ "xl/workbook.xml": bytes("x") }), "has no manifest.json"],
  ["a bundle within a zip file", () => zipSync({ "trial.zip": withOne() }), "holds another, “trial.zip”"],
  ["a later format", () => zipOf({ "manifest.json": manifest(2) }), "has format 2"],
  ["one name twice", () => renamed("a.txt"), "two members named “a.txt”"],
  ["names that differ in case", () => renamed("A.txt"), "two members named “A.txt”"],
  ["a name that climbs", () => renamed("../ab"), "“../ab” is named as a path outside"],
  ["an absolute name", () => renamed("/b/ab"), "path outside"],
  ["a drive's name", () => renamed("C:\\ab"), "path outside"],
  ["a password", () => patched(withOne(), 8, 1, 2), "has a password"],
  ["Deflate64", () => patched(withOne(), 10, 9, 2), "another method than Deflate"],
  ["a member of 3 GB", () => patched(withOne(), 24, 3e9, 4), "unpacks to too much"],
  [
    "too many members",
    () => {
      const zip = withOne();
      zip.writeUInt16LE(20_001, zip.length - 12);
      return zip;
    },
    "at most 20,000",
  ],
])("%s is refused", async (_, make, message) => {
  await expect(openBundle(make())).rejects.toThrow(message);
});

test("a member that unpacks to more than it states is damaged", async () => {
  const { members } = await openBundle(patched(withOne(), 24, 10, 4));
  expect(members.get("a.txt")).toMatchObject({ bytes: undefined });
});

test("figures agree to one part in 100,000, and all else exactly", () => {
  const stated = { a: 1000.009, b: 1000.02, c: 1e-12, d: null, list: [1], message: "Old", met: true };
  const derived = { a: 1000, b: 1000, c: 5e-12, d: 0, list: [1, 2], message: "New", met: false };
  expect(Array.from(differences(stated, derived), ({ path }) => path)).toEqual([
    "b",
    "d",
    "list.1",
    "message",
    "met",
  ]);
});
