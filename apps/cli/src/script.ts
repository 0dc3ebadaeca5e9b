import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFiles, regressionScript, rScript } from "@priorwork/report/r-script";
import { ENGINE_VERSION, fit, parseAnalysis, Refusal } from "@priorwork/stats";
import { eachFile, isRegression } from "./each-file";

const refusal = (message: string) => new Refusal([{ path: "--data", message }]);

function writeAll(folder: string, files: { name: string; text: string }[]): void {
  const taken = files.find(({ name }) => existsSync(join(folder, name)));
  if (taken) throw refusal(`Must be a folder without a ${taken.name}, which would be lost; got ${folder}.`);
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, text } of files) writeFileSync(join(folder, name), text, { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw refusal(`Must be a folder that can be written to. ${error.message}`);
  }
}

async function scriptOf(input: unknown, file: string, folder?: string): Promise<string> {
  const heading = `${file}, as fitted by Priorwork ${ENGINE_VERSION}`;
  if (!isRegression(input)) {
    if (folder !== undefined) throw refusal("Must be left out: only a regression's script reads data files.");
    return rScript(parseAnalysis(input), fit(input), heading);
  }
  const { request, data } = (await import("./regression")).readRegression(input, file);
  const result = (await import("@priorwork/stats/regression")).fitRegression(request, data);
  if (folder !== undefined) writeAll(folder, dataFiles(result.model, data));
  return regressionScript(result.model, data.historical.length, result, heading);
}

/** Prints an R script that checks an analysis, and writes a regression's rows to `folder`. Returns the exit code. */
export const script = (file: string, folder?: string): Promise<number> =>
  eachFile([file], (input) => scriptOf(input, file, folder), { named: false });
