import { inWorksheet, worksheet } from "@priorwork/domain/records";
import { readFiles } from "../files/find-files";
import { readJob } from "../jobs/enqueue";
import { member, query } from "../use-case";
import { findWorksheet, readWorksheets } from "./read-worksheets";

export const getWorksheet = query({
  input: inWorksheet,
  allow: member("seeRecords"),
  async run(scope, at) {
    const { tx } = scope;
    const { owner, slot } = await findWorksheet(scope, at);
    const [stored] = await readWorksheets(tx, owner, at.targetId);
    return {
      sheet: stored?.sheet ?? worksheet.parse({}),
      revision: stored?.revision ?? 0,
      savedAt: stored?.savedAt ?? null,
      author: stored?.author ?? null,
      files: await readFiles(tx, owner.where),
      mayEdit: !owner.whyReadOnly && !scope.archived,
      whyReadOnly: owner.whyReadOnly,
      /** Always that of `sheet`. */
      job: await readJob(tx, slot, "evaluate"),
    };
  },
});
