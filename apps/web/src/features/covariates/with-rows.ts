import { api } from "@/trpc/client";
import { DownloadProblem, type Format } from "@/ui/charts/download";
import { POLL_MS } from "./use-answer";

type Rows = Parameters<typeof api.cohorts.rows.mutate>[0];

async function filesOf(rows: Rows) {
  for (; ; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
    const { answer } = await api.cohorts.rows.mutate(rows);
    if (answer?.reason !== undefined) throw new DownloadProblem(answer.reason);
    if (answer) return answer.files;
  }
}

/** A regression's script, in a zip file with the data files that it reads. */
export const withRows = (script: Format, rows: Rows): Format => ({
  ...script,
  extension: "zip",
  label: `${script.label}, with participants' rows`,
  async content() {
    const { zipWithData } = await import("@priorwork/report/r-script");
    const zipped = zipWithData(await (await script.content()).text(), await filesOf(rows));
    return new Blob([new Uint8Array(zipped)], { type: "application/zip" });
  },
});
