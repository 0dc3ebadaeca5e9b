import { readFileSync, statSync } from "node:fs";
import { Refusal } from "@priorwork/stats/schema";
import { parse } from "lossless-json";

const MOST_BYTES = 1_000_000;

export function attempt<Value>(work: () => Value, requirement: string): Value {
  try {
    return work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal([{ path: "", message: `Must be ${requirement}: ${cause}.` }]);
  }
}

/** Unlike `JSON.parse`, this refuses a field that is given twice with different values. */
export function readJson(file: string): unknown {
  const { size } = attempt(() => statSync(file), "a file that can be read");
  if (size > MOST_BYTES)
    throw new Refusal([{ path: "", message: `Must be at most 1 MB; got ${size} bytes.` }]);
  const bytes = attempt(() => readFileSync(file), "a file that can be read");
  const text = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes), "saved as UTF-8");
  return attempt(() => parse(text, null, Number), "valid JSON");
}
