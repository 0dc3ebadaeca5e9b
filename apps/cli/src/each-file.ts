import { stripVTControlCharacters } from "node:util";
import { AccuracyError, Refusal } from "@priorwork/stats";
import { readJson } from "./read-json";

const REFUSED = 2;

type Answer = string | object;

/** Whether a file needs the regression engine and the data readers, which are loaded only then. */
export const isRegression = (input: unknown): boolean =>
  typeof input === "object" && input !== null && "regression" in input;

export const isTimeToEvent = (input: unknown): boolean =>
  typeof input === "object" && input !== null && "endpoint" in input && input.endpoint === "timeToEvent";

/**
 * Prints what each JSON file gives: text under the file's name, or an object as one line of JSON. A file that is
 * refused does not stop the others. Returns the exit code.
 */
export async function eachFile(
  files: string[],
  answer: (input: unknown, file: string) => Answer | Promise<Answer>,
  { named } = { named: true },
): Promise<number> {
  let exitCode = 0;
  for (const file of files) {
    try {
      const result = await answer(readJson(file), file);
      const output =
        typeof result === "string"
          ? stripVTControlCharacters(named ? `${file}\n${result}\n` : result)
          : JSON.stringify(named ? { file, ...result } : result);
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
