import { createTestDatabase } from "@priorwork/db/testing";
import { expect, onTestFinished, test } from "vitest";
import { addTrial } from "../testing";
import { saveDraft } from "./save-draft";

test("an edit does not replace text that its author has not seen", async () => {
  const database = await createTestDatabase();
  onTestFinished(() => database.close());
  const { analyst, lead, at } = await addTrial(database.db);
  await saveDraft(lead, { ...at, patch: { discount: "0.8" } });
  const stale = { patch: { discount: "0.3", level: "0.9" }, over: { discount: [null], level: [null] } };
  expect((await saveDraft(analyst, { ...at, ...stale })).fields).toEqual({ discount: "0.8", level: "0.9" });
});
