import { harmonize, parseHarmonizationFile } from "@priorwork/data/harmonize";
import { Refusal } from "@priorwork/stats/schema";
import { printable } from "../printable";
import { readJson } from "../read-json";
import { describeHarmonization } from "./describe-harmonization";
import { readSources } from "./read-sources";

const [READY, PAUSED, REFUSED] = [0, 1, 2];

/** Applies a harmonization file. Returns the exit code. */
export function harmonizeFile(file: string, { json }: { json: boolean }): number {
  try {
    const { participant, steps, ...sources } = parseHarmonizationFile(readJson(file));
    const { table, tables, notes } = readSources(file, sources);
    const result = harmonize({ table, tables }, { participant, steps });
    process.stdout.write(
      json
        ? `${JSON.stringify({ ...result, notes })}\n`
        : printable([file, ...notes, ...describeHarmonization(result, steps, { table, tables })]),
    );
    return result.status === "ready" ? READY : PAUSED;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(printable(error.message.split("\n").map((line) => `${file}: ${line}`)));
    return REFUSED;
  }
}
