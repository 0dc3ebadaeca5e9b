import { ROLES } from "@priorwork/domain/access";
import { addPerson, addTrial, createTestDatabase, upload, visitor } from "@priorwork/services/testing";
import { encode } from "next-auth/jwt";
import { afterAll, expect, test, vi } from "vitest";
import { callerFor } from "./caller";
import { handleDownload, handleUpload } from "./handle-files";

const { db, url, close } = await createTestDatabase();
const ORIGIN = "http://priorwork.example.org";
const SECRET = "a secret for this test";
vi.stubEnv("DATABASE_URL", url).stubEnv("NEXTAUTH_URL", ORIGIN).stubEnv("NEXTAUTH_SECRET", SECRET);
afterAll(async () => {
  await callerFor().db.$disconnect();
  await close();
});

const CSV = "ID,DIED\n1,Y\n";
const trial = await addTrial(db);
const { projectId, sourceId } = trial;
const sealed = await upload(trial.custodian, { projectId, newCut: "interim" }, CSV);
const people = {
  ...trial,
  outsider: (await addTrial(db)).lead,
  admin: await addPerson(db, "admin", true),
  visitor: visitor(db),
};
const NAMES = [...ROLES, "outsider", "admin", "visitor"];

const cookieOf = async (name: string) =>
  `next-auth.session-token=${await encode({ token: { sub: people[name].sessionId }, secret: SECRET })}`;

async function send(name: string, query: string, headers = {}, body: BodyInit = CSV) {
  const request = new Request(`${ORIGIN}/api/projects/${projectId}/files?${query}`, {
    method: "POST",
    body,
    duplex: "half",
    headers: {
      "content-type": "application/octet-stream",
      "x-file-name": "records.csv",
      origin: ORIGIN,
      cookie: await cookieOf(name),
      ...headers,
    },
  });
  return handleUpload(request, { params: Promise.resolve({ projectId }) });
}

async function fetchFile(name: string, fileId: string, headers = {}) {
  const request = new Request(ORIGIN, { headers: { cookie: await cookieOf(name), ...headers } });
  return handleDownload(request, { params: Promise.resolve({ projectId, fileId }) });
}

const toSource = `sourceId=${sourceId}`;
const { fileId } = await upload(trial.analyst, { projectId, sourceId }, CSV);

// In the order lead, analyst, reviewer, custodian, viewer. 400 asks for the unblinding to be confirmed.
test.each([
  ["uploading a source's file", (name) => send(name, toSource), [201, 201, 403, 403, 403]],
  ["uploading summaries", (name) => send(name, ""), [201, 201, 403, 403, 403]],
  ["uploading a new cut", (name) => send(name, "newCut=interim"), [400, 400, 403, 201, 403]],
  ["uploading to a sealed cut", (name) => send(name, `cutId=${sealed.cutId}`), [403, 403, 403, 201, 403]],
  ["downloading a source's file", (name) => fetchFile(name, fileId), [200, 200, 403, 200, 403]],
  ["downloading a sealed file", (name) => fetchFile(name, sealed.fileId), [403, 403, 403, 200, 403]],
])("%s admits whom it should", async (_, attempt, statuses) => {
  const seen = [];
  for (const name of NAMES) seen.push((await attempt(name)).status);
  expect(seen).toEqual([...statuses, 404, 404, 401]);
});

test.each([
  [{ origin: "https://other.example.org" }, 403],
  [{ "content-type": "text/plain" }, 415],
  [{ "content-length": String(100 * 2 ** 20 + 1) }, 413],
  [{ "content-length": "many" }, 400],
  [{ "x-file-name": "%E0%A4%A" }, 400],
  [{ "x-file-name": "a%0D%0Ab.csv" }, 400],
  [{ "x-file-name": "" }, 400],
])("an upload with %j gets %i", async (headers, status) => {
  expect((await send("analyst", toSource, headers)).status).toBe(status);
});

test("a body of unstated length is refused as it passes the limit, and one that breaks off is no fault", async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(300_000)) });
  expect((await send("analyst", "", {}, endless)).status).toBe(413);
  const broken = new ReadableStream({ pull: (stream) => stream.error(new Error("aborted")) });
  expect((await send("analyst", toSource, {}, broken)).status).toBe(400);
  expect(await db.upload.count()).toBe(0);
});

test("a download is an attachment whatever its name and content, and no other site can start one", async () => {
  const page = "<html><body>Text</body></html>";
  const sent = await send("analyst", toSource, { "x-file-name": encodeURIComponent(`é"; x='.html`) }, page);
  const { fileId: id } = await sent.json();
  const response = await fetchFile("lead", id, { "sec-fetch-site": "same-origin" });
  expect(await response.text()).toBe(page);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": `attachment; filename="___ x__.html"; filename*=UTF-8''%C3%A9%22%3B%20x%3D%27.html`,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  expect((await fetchFile("lead", id, { "sec-fetch-site": "cross-site" })).status).toBe(403);
});
