import { readTable } from "@priorwork/data/readers";
import { countOf } from "@priorwork/data/steps";
import type { FileTable } from "@priorwork/data/table";
import { type Derivation, toArm, type UsedFile } from "@priorwork/domain/harmonization";
import { differences, differencesInWords, type ItemOf, itemsOf, pathOfFile } from "@priorwork/report/bundle";
import type { Arm, CurrentData } from "@priorwork/stats/schema";
import { LRUCache } from "lru-cache";
import { applyValidSteps, loadTables } from "../../tasks/apply-steps";
import type { FileToRead, TableTools } from "../../tasks/task";
import { type Checked, checkEach, contentOf, deriveAgain, type Evidence } from "./evidence";

/** What the worker's tasks need, from the bundle's own files. */
export function toolsFor({ members }: Evidence): TableTools {
  const tables = new LRUCache<string, FileTable>({ max: 2 });
  return {
    progress() {},
    async table(file) {
      const key = JSON.stringify([file.id, file.choices]);
      const bytes = members.get(pathOfFile(file))?.bytes ?? new Uint8Array();
      const table = tables.get(key) ?? readTable(bytes, file.name, file.choices);
      tables.set(key, table);
      return table;
    },
  };
}

/** Those of these files that the bundle holds. */
export const included = <File extends Omit<UsedFile, "answers">>({ members }: Evidence, files: File[]) =>
  files.flatMap((file): (File & FileToRead)[] => {
    const size = members.get(pathOfFile(file))?.bytes?.length;
    return size === undefined ? [] : [{ ...file, size }];
  });

/** A source has one arm: `control` stands for it. */
type Claim = { records: Derivation; role: "historical" | "current"; arms: CurrentData | { control: Arm } };

function claimsIn(evidence: Evidence, item: ItemOf<"harmonization" | "cut">): Claim[] {
  if (item.kind === "cut") {
    return Object.values(contentOf(evidence, item).outcomes).flatMap(({ records, current }) =>
      records ? { records, role: "current" as const, arms: current } : [],
    );
  }
  const { records, harmonizedFigures: control } = contentOf(evidence, item);
  return records && control ? [{ records, role: "historical", arms: { control } }] : [];
}

async function reapply(
  evidence: Evidence,
  { records, role, arms }: Claim,
  tools: TableTools,
): Promise<string[]> {
  const input = {
    files: included(evidence, records.files),
    participant: records.participant ?? "",
    steps: records.steps,
  };
  const { refusal, result } = applyValidSteps((await loadTables(input, tools)).data, input);
  const { summary, endpoint } = result;
  if (refusal.length > 0 || !summary || !endpoint) return ["Its steps give no figures from its files."];

  const armOf = (name: string) => {
    const figures = !("control" in summary)
      ? summary
      : name === "control"
        ? summary.control
        : summary.treatment;
    return toArm(endpoint, role, figures).value;
  };
  const figures = Object.fromEntries(Object.keys(arms).map((name) => [name, armOf(name)]));
  const flow = result.flow.map(({ codes: _codes, ...counts }) => counts);
  const found = differences({ figures: arms, flow: records.flow }, { figures, flow });
  return differencesInWords(found, "its steps give");
}

export async function checkSteps(evidence: Evidence, tools: TableTools): Promise<Checked> {
  let [applied, skipped] = [0, 0];
  const findings = await checkEach(itemsOf(evidence.items, "harmonization", "cut"), async (item) => {
    const messages = [];
    for (const claim of claimsIn(evidence, item)) {
      const { files } = claim.records;
      if (included(evidence, files).length < files.length) skipped++;
      else {
        applied++;
        messages.push(
          ...(await deriveAgain(claim.records.engineVersion, () => reapply(evidence, claim, tools))),
        );
      }
    }
    return messages;
  });
  return {
    summary:
      applied > 0
        ? `${countOf(applied, "set")} applied again to the files`
        : "none applied, since no file is included",
    findings,
    notes:
      skipped > 0
        ? [
            `${countOf(skipped, "set")} of figures came from files that are not included, and cannot be derived again.`,
          ]
        : [],
  };
}
