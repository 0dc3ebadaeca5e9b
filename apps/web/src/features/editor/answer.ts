import type { FieldProblem } from "@priorwork/domain/plan";
import { AccuracyError } from "@priorwork/stats";
import { type Problem, Refusal } from "@priorwork/stats/schema";
import type { Reply } from "./worker-queue";

/** What only a fit can refuse. Its other paths, those of the current arms, are field names already. */
const FIELDS: Record<string, string> = {
  "borrowing.robust": "robust",
  "borrowing.robust.informativeWeight": "weightRule",
  "borrowing.robust.informativeWeight.delta": "selfAdapting.delta",
  historical: "sources",
  cutRule: "cuts.by",
};

function atField({ path, message }: Problem): FieldProblem {
  // A data cut's figures have no field here, but the plan's cut points do.
  const arm = /^current\.(\w+)\.cuts$/.exec(path)?.[1];
  if (arm) return { field: "cuts.by", message: message.replace(/^Must/, `The ${arm} arm's intervals must`) };
  return { field: FIELDS[path] ?? (path.startsWith("borrowing") ? "method" : path), message };
}

/** What a worker replies to `useComputed`. */
export function answer<Value>(compute: () => Value): Reply<Value> {
  try {
    return { value: compute() };
  } catch (error) {
    if (error instanceof AccuracyError) return { problems: [{ field: "", message: error.message }] };
    if (!(error instanceof Refusal)) throw error;
    return {
      problems: error.problems.map(atField),
    };
  }
}
