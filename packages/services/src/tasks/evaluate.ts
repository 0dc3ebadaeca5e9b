import { createHash } from "node:crypto";
import {
  applySteps,
  type Data,
  type HarmonizationSpec,
  participantsLost,
  pinCharacteristics,
  summarizeBaseline,
} from "@priorwork/data/harmonize";
import type { ColumnUse } from "@priorwork/data/steps";
import { type Evaluation, isSerialNumber } from "@priorwork/domain/harmonization";
import type { Worksheet } from "@priorwork/domain/records";
import { Refusal } from "@priorwork/stats/schema";
import { applyValidSteps, loadTables, type StepsInput } from "./apply-steps";
import { hashIdentifiers } from "./identifiers";
import type { Output, Tools } from "./task";

export type EvaluateInput = StepsInput &
  Pick<Worksheet, "baseline"> & {
    projectId: string;
    isSource: boolean;
    /** What the other targets' steps take from the same files. */
    uses?: [string, ColumnUse][];
  };

const LINES_LISTED = 10;

const counted = <Listed extends { rows: number[]; lines: number[] }>({ rows, ...rest }: Listed) => ({
  ...rest,
  count: rows.length,
  lines: rest.lines.slice(0, LINES_LISTED),
});

function describeBaseline(
  data: Data,
  spec: HarmonizationSpec,
  { baseline: columns, isSource }: EvaluateInput,
) {
  if (columns.length === 0) return { baseline: [], faults: [] };
  // Only a source's controls are borrowed, while the current trial's arms are one population.
  const arm = isSource && spec.steps.some(({ step }) => step === "split") ? "control" : undefined;
  try {
    return { baseline: summarizeBaseline(data, spec, { columns, arm }), faults: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const faults = error.problems.map(({ path, message }) => ({
      path: path.replace(/^columns/, "baseline"),
      message,
    }));
    return { baseline: [], faults };
  }
}

function fingerprint(identifiers: string[], { projectId, files }: EvaluateInput, key: string) {
  const attachment = hashIdentifiers(identifiers, `${key}:${projectId}`);
  const digest = createHash("sha256").update(attachment);
  const setId = digest.update(files.map(({ id }) => id).join()).digest("hex");
  return {
    attachment,
    participants: { setId, count: identifiers.length, serial: identifiers.every(isSerialNumber) },
  };
}

export async function evaluate(input: EvaluateInput, tools: Tools): Promise<Output<Evaluation>> {
  const { data, tables } = await loadTables(input, tools);
  const { spec, refusal, result } = applyValidSteps(data, input);
  const { participants: identifiers, retainedRows: _rows, problems, ...figures } = result;
  tools.progress(0.85);

  const hasRun = refusal.length === 0 && result.status === "ready";
  const { baseline = [], faults = [] } = hasRun ? describeBaseline(data, spec, input) : {};
  const isReady = hasRun && faults.length === 0;
  const known = isReady && identifiers ? fingerprint(identifiers, input, tools.key) : undefined;
  return {
    attachment: known?.attachment,
    result: {
      ...figures,
      status: isReady ? "ready" : "paused",
      summary: isReady ? result.summary : null,
      files: input.files.map(({ table, id, name, hash, choices: answers }, index) => {
        return { table, id, name, hash, choices: { ...tables[index]?.reading.choices, ...answers }, answers };
      }),
      participant: spec.participant ?? null,
      steps: spec.steps,
      refusal: [...refusal, ...faults],
      problems: problems.map((problem) => counted({ ...problem, causes: problem.causes.map(counted) })),
      participants: known?.participants ?? null,
      baseline,
      characteristics:
        baseline.length > 0 ? pinCharacteristics(data, spec, input.baseline, input.uses) : undefined,
      lost: isReady && !input.isSource ? participantsLost(applySteps(data, spec).run, spec.participant) : [],
    },
  };
}
