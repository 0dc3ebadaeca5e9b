import type { Transaction } from "@priorwork/db";
import { readPassedColumns } from "../cuts/passed-baseline";
import type { Cut } from "../cuts/read-cuts";
import type { Recipe } from "../tasks/cohorts";
import type { FileToRead } from "../tasks/task";
import { found, hashOf, type ProjectScope } from "../use-case";
import type { CutRows } from "./recipes";

/** Of a cut whose latest revision has outcomes for the target. Columns that were passed on from another file do not count. */
export async function readCutRows(scope: ProjectScope, cut: Cut, targetId: string): Promise<CutRows> {
  const { current, records } = found(cut.revisions[0]?.outcomes[targetId], "data cut");
  const [main] = records?.files ?? [];
  const { file, passed } = (await readPassedColumns(scope, cut.id)) ?? {};
  const isSameFile = main && file?.id === main.id && hashOf(file.choices) === hashOf(main.answers);
  return { name: cut.name, sealed: cut.sealed, current, records, passed: isSameFile ? passed : undefined };
}

/** Those of these files that are not purged, for a job to read. */
export async function keptFiles(tx: Transaction, needed: Recipe["tables"]): Promise<FileToRead[]> {
  const kept = await tx.storedFile.findMany({
    where: { id: { in: needed.map(({ id }) => id) }, purge: null },
    orderBy: { id: "asc" },
    select: { id: true, name: true, hash: true, size: true },
  });
  return kept.map((file) => ({ ...file, choices: needed.find(({ id }) => id === file.id)?.choices ?? {} }));
}
