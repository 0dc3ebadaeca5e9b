import { stripVTControlCharacters } from "node:util";
import { AccuracyError, fit, parseAnalysis, Refusal } from "@priorwork/stats";
import { readJson } from "../read-json";

const REFUSED = 2;

/** Fits each file. One that is refused does not stop the others. Returns the exit code. */
export async function run(
  files: string[],
  { json, curves }: { json: boolean; curves: boolean },
): Promise<number> {
  const describe = json ? undefined : (await import("./describe-result")).describeResult;
  let exitCode = 0;
  for (const file of files) {
    try {
      const input = readJson(file);
      const result = fit(input, { curves: json && curves });
      const output = describe
        ? stripVTControlCharacters(`${file}\n${describe(result, parseAnalysis(input))}\n`)
        : JSON.stringify({ file, ...result });
      process.stdout.write(`${output}\n`);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof AccuracyError)) throw error;
      for (const line of error.message.split("\n"))
        process.stderr.write(stripVTControlCharacters(`${file}: ${line}\n`));
      exitCode = REFUSED;
    }
  }
  return exitCode;
}
