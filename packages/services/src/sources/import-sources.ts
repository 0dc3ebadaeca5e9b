import { readSummaries, type Summaries, type SummaryProblem } from "@priorwork/data/preview";
import { type Table, tableFromRows } from "@priorwork/data/table";
import type { AuditEvent } from "@priorwork/domain/audit";
import { harmonizeSummary } from "@priorwork/domain/harmonization";
import type { FieldProblem } from "@priorwork/domain/plan";
import {
  checkInput,
  harmonizationInput,
  importSourcesInput,
  saveSourceInput,
  type TargetDefinition,
  timeUnitIn,
} from "@priorwork/domain/records";
import type { z } from "zod";
import { demandKept, fileSlot, findFile } from "../files/find-files";
import { readJob } from "../jobs/enqueue";
import { demandTargetAsSeen, findTarget } from "../targets/read-targets";
import { toUnread } from "../tasks/read-file";
import {
  command,
  conflict,
  done,
  invalid,
  invalidField,
  member,
  type ProjectScope,
  query,
} from "../use-case";
import { isSameName } from "../use-case/names";
import { unstorableText } from "../use-case/parse-input";
import { readSources } from "./read-sources";
import { recordHarmonization } from "./record-harmonization";
import { saveDetails } from "./save-source";

type Import = z.output<typeof importSourcesInput>;

/** A table of summaries is small, so its job's result has all its rows. */
async function readUploaded(scope: ProjectScope, fileId: string): Promise<{ table: Table; hash: string }> {
  const { file, owner } = await findFile(scope, fileId);
  if (owner) throw invalidField("fileId", "This file holds participants' records, not summaries.");
  demandKept(file);
  const read = (await readJob(scope.tx, fileSlot(fileId), "readFile"))?.result;
  if (!read || !("preview" in read) || !read.rows) throw conflict("This file has not been read yet.");
  const table = tableFromRows(
    read.preview.columns.map(({ name }) => ({ name, type: "text" })),
    read.rows.map(({ cells }) => cells.map((cell) => String(cell ?? ""))),
  );
  const rowNumbers = Uint32Array.from(read.rows, ({ number }) => number);
  return { table: { ...table, rowNumbers, rowUnit: read.preview.rowUnit }, hash: file.hash };
}

/** A heading such as "Patient-years" that contradicts the target's unit of time. */
function unitProblems({ columns }: Summaries, { unit }: TargetDefinition): SummaryProblem[] {
  const wanted = timeUnitIn(unit);
  return (["start", "exposure"] as const).flatMap((field) => {
    const stated = timeUnitIn(columns[field] ?? "");
    const message = `This column is in ${stated}, and the target is in ${wanted}. Convert its figures, and rename it.`;
    return wanted && stated && stated !== wanted ? { field, message } : [];
  });
}

async function readImport(
  scope: ProjectScope,
  { projectId, targetId, targetHash, text, read, fileId, columns }: Import,
) {
  const target = await findTarget(scope, targetId);
  demandTargetAsSeen(target, targetHash);
  const uploaded = fileId ? await readUploaded(scope, fileId) : undefined;
  const about = { target, fileHash: uploaded?.hash ?? null };
  let summaries;
  try {
    summaries = readSummaries(uploaded?.table ?? text, target.definition.endpoint, { columns, read });
  } catch (error) {
    const unread = toUnread(error);
    if ("refusal" in unread) throw invalidField(fileId ? "fileId" : "text", unread.refusal);
    return { ...about, question: unread.question, summaries: null };
  }

  const names = (await scope.tx.source.findMany({ where: { projectId } })).map(({ name }) => name);
  const problems: SummaryProblem[] = [...unitProblems(summaries, target.definition), ...summaries.problems];
  const sources = summaries.sources.filter(({ row, figures: _figures, ...details }) => {
    const faults = [
      ...(checkInput(saveSourceInput, { projectId, ...details }).problems ?? []),
      ...unstorableText(details, []),
    ];
    if (names.some((name) => isSameName(name, details.name))) {
      faults.push({ field: "name", message: "This project already has a source with this name." });
    }
    for (const field of ["name", "citation", "registryNumber"] as const) {
      const message = faults.find((fault) => fault.field === field)?.message;
      if (message) problems.push({ field, row, column: summaries.columns[field] ?? undefined, message });
    }
    names.push(details.name);
    return faults.length === 0;
  });
  problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return { ...about, question: null, summaries: { ...summaries, sources, problems } };
}

/** What importing would add, with the problems by row; or else a question on how to read pasted text. */
export const previewImport = query({
  input: importSourcesInput,
  allow: member("edit"),
  async run(scope, input) {
    const { question, summaries } = await readImport(scope, input);
    return { question, summaries };
  },
});

/** A problem of the figures is their row's. Any other is of what was said of all the studies. */
function atImportField({ field, message }: FieldProblem, row: number): FieldProblem {
  if (field.startsWith("figures")) return { field: `rows.${row}`, message: `Row ${row}: ${message}` };
  return { field: field === "window" ? field : `harmonization.${field}`, message };
}

/** Makes a source of every row, or of none. */
export const importSources = command({
  input: importSourcesInput,
  allow: member("edit"),
  async run(scope, input) {
    const { target, fileHash, question, summaries } = await readImport(scope, input);
    if (!summaries) throw invalidField("read", question.message);
    if (summaries.problems.length > 0) {
      const at = ({ row, field }: SummaryProblem) =>
        row === undefined ? `columns.${field}` : `rows.${row}.${field}`;
      throw invalid(summaries.problems.map((problem) => ({ field: at(problem), message: problem.message })));
    }
    const ids: string[] = [];
    const events: AuditEvent[] = [];
    for (const { row, figures, ...details } of summaries.sources) {
      const entry = harmonizationInput.parse({
        targetId: target.id,
        figures,
        window: input.window,
        ...input.harmonization,
      });
      const checked = harmonizeSummary(target.definition, entry);
      if (checked.problems) throw invalid(checked.problems.map((problem) => atImportField(problem, row)));
      const { sourceId: id, events: added } = await saveDetails(scope, undefined, details);
      const recorded = await recordHarmonization(scope, { id, name: details.name }, target, checked.value);
      ids.push(id);
      events.push(...added, ...recorded.events);
    }
    for (const { id, name, doubleCounts } of await readSources(scope, target)) {
      const twin = ids.includes(id) && doubleCounts.find(({ cause }) => cause === "study");
      if (twin) throw invalidField("text", `“${name}” cannot be borrowed from. ${twin.reason}`);
    }
    const names = { targetId: target.id, target: target.definition.name };
    return done({ ids }, { type: "sources.imported", ...names, sources: ids.length, fileHash }, ...events);
  },
});
