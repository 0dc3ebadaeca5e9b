import { z } from "zod";
import { event, number, type Payload, target, text } from "../define-event";

const run = {
  ...target,
  version: number,
  runId: text,
  cut: z.strictObject({ id: text, name: text, revision: number, sealed: z.boolean() }).nullable(),
};

function runInWords(e: Payload<typeof run>): string {
  const data = e.cut ? `the ${e.cut.sealed ? "sealed " : ""}data cut “${e.cut.name}”` : "its prior alone";
  return `version ${e.version} of “${e.target}” on ${data}`;
}

export const analysisEvents = [
  event(
    "version.saved",
    { ...target, version: number, hash: text, note: text },
    (e) => `saved version ${e.version} of “${e.target}”`,
  ),
  event("run.requested", run, (e) => `ran ${runInWords(e)}`),
  event(
    "rows.downloaded",
    { ...target, version: number, cut: text },
    (e) => `downloaded the participants' rows of version ${e.version} of “${e.target}” on “${e.cut}”`,
  ),
  event("run.cancelled", run, (e) => `cancelled the run of ${runInWords(e)}`),
  event("version.run", { ...run, hash: text }, (e) => `recorded the result of ${runInWords(e)}`, {
    automatic: true,
  }),
];
