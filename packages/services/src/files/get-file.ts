import { inFile } from "@priorwork/domain/records";
import { readJob, readJobInput } from "../jobs/enqueue";
import { member, query } from "../use-case";
import { fileSlot, findFile } from "./find-files";

export const getFile = query({
  input: inFile,
  allow: member("seeRecords"),
  async run(scope, { fileId }) {
    const { file } = await findFile(scope, fileId);
    const asked = await readJobInput(scope.tx, fileSlot(fileId), "readFile");
    return {
      ...file,
      /** The user's own. The reading has all that are in force. */
      choices: asked?.input.files[0].choices ?? {},
      job: await readJob(scope.tx, fileSlot(fileId), "readFile"),
    };
  },
});
