// Writes docs/examples: the example project's signed plan and report, and its bundle.
import { mkdir, writeFile } from "node:fs/promises";
import * as app from "../src";
import { Example, EXAMPLE_NAME, type Player } from "../src/example/build-example";
import { AFTERTHOUGHT_REASON } from "../src/example/content";
import { createDemoAccounts } from "../src/example/set-up-demo";
import { appointTestNotary, createTestDatabase, exportRecord, PASSWORD, runJobs } from "../src/testing";

const FOLDER = new URL("../../../docs/examples/", import.meta.url);
/** The plan in force. */
const VERSION = 3;

const { db, close } = await createTestDatabase();
const { fingerprint } = appointTestNotary();
const cast = await createDemoAccounts(db, (await app.issueSetupLink({ db, sessionId: null }))!, PASSWORD);
const example = await Example.begin(cast, EXAMPLE_NAME);
const { projectId } = example.at;

async function signedPdf(signer: Player, kind: "plan" | "report", cutId?: string): Promise<Uint8Array> {
  await runJobs(db);
  const choice = { ...example.at, number: VERSION, kind, cutId };
  const shown = await app.getDocument(signer, choice);
  if (!shown?.made) throw new Error(`There is no ${kind}. ${shown?.reason ?? ""}`);
  const { hash } = shown.made;
  await app.signDocument(signer, { ...choice, hash, password: PASSWORD, hasSeenOutcomes: kind === "report" });
  await runJobs(db);
  const { fileId } = await app.prepareDocument(signer, { ...choice, format: "pdf" });
  return (await app.downloadDocument(signer, { projectId, fileId, format: "pdf" })).bytes;
}

await mkdir(FOLDER, { recursive: true });
await example.lockAndAmend();
await writeFile(new URL("plan.pdf", FOLDER), await signedPdf(cast.reviewer, "plan"));
const cutId = await example.unblind();
await example.requestReview(AFTERTHOUGHT_REASON);
await writeFile(new URL("report.pdf", FOLDER), await signedPdf(cast.reviewer, "report", cutId));
await writeFile(new URL("example.zip", FOLDER), await exportRecord(cast.lead, { projectId }));
await close();
console.log(`Wrote docs/examples. The bundle's throw-away key is ${fingerprint}.`);
