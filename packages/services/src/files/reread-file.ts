import type { ReadOptions } from "@priorwork/data/table";
import { changesBetween } from "@priorwork/domain/audit";
import { readFileInput } from "@priorwork/domain/records";
import { doneOn } from "../cuts/sealed-work";
import { enqueue, readJobInput } from "../jobs/enqueue";
import { command, found, member, unrecorded } from "../use-case";
import { evaluateWorksheet, readWorksheets } from "../worksheets/read-worksheets";
import { demandEditor, demandKept, fileInEvent, fileSlot, findFile } from "./find-files";

const asText = (choices: ReadOptions, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, String(Reflect.get(choices, name) ?? "")]));

/** Reads a file with other choices, such as the answer to the reader's question, or again after a failure. */
export const rereadFile = command({
  input: readFileInput,
  allow: member("enterOutcomes"),
  async run(scope, { fileId, choices }) {
    const { tx } = scope;
    const { file, owner } = await findFile(scope, fileId);
    demandEditor(scope, owner);
    demandKept(file);
    const { input } = found(await readJobInput(tx, fileSlot(fileId), "readFile"), "file");
    const [before] = input.files;
    const job = await enqueue(tx, fileSlot(fileId), "readFile", {
      ...input,
      files: [{ ...before, choices }],
    });
    if (owner) {
      for (const { targetId, sheet } of await readWorksheets(tx, owner)) {
        await evaluateWorksheet(scope, owner, targetId, sheet);
      }
    }
    const names = Object.keys({ ...before.choices, ...choices });
    const changes = changesBetween(asText(before.choices, names), asText(choices, names));
    if (changes.length === 0) return unrecorded(job);
    return doneOn(scope, owner?.cut, job, {
      type: "file.reread",
      ...fileInEvent(file, owner),
      name: file.name,
      changes,
    });
  },
});
