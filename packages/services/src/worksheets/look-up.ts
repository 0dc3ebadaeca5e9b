// Each answers with its job. Asking again gives the same job, and in the end its result.
import { findCodesInput, problemRowsInput } from "@priorwork/domain/records";
import { demandKept, fileSlot, readFiles } from "../files/find-files";
import { enqueue, readJobInput } from "../jobs/enqueue";
import { command, conflict, found, member, sha256, unrecorded } from "../use-case";
import { findWorksheet, STALE } from "./read-worksheets";

export const listProblemRows = command({
  input: problemRowsInput,
  allow: member("seeRecords"),
  async run(scope, { jobId, problem, cause, offset, ...at }) {
    const { slot } = await findWorksheet(scope, at);
    const evaluated = await readJobInput(scope.tx, slot, "evaluate");
    if (evaluated?.id !== jobId) throw conflict(STALE);
    const { files, participant, steps } = evaluated.input;
    const input = { files, participant, steps, problem, cause, offset };
    // One page of a cause for each reader, so that paging through a large problem stores no copy of it.
    const own = `${slot}/rows/${scope.actor.id}/${problem}-${cause}`;
    return unrecorded(await enqueue(scope.tx, own, "listProblemRows", input));
  },
});

export const findCodes = command({
  input: findCodesInput,
  allow: member("seeRecords"),
  async run(scope, { fileId, column, search, ...at }) {
    const { tx, actor } = scope;
    const { owner } = await findWorksheet(scope, at);
    demandKept(found((await readFiles(tx, { id: fileId, ...owner.where }))[0], "file"));
    const { files } = found(await readJobInput(tx, fileSlot(fileId), "readFile"), "file").input;
    const own = `${fileSlot(fileId)}/codes/${actor.id}/${sha256(column)}`;
    return unrecorded(await enqueue(tx, own, "findCodes", { files, column, search }));
  },
});
