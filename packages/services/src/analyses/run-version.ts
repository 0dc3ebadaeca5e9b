import { runVersionInput } from "@priorwork/domain/records";
import { command, doneIfAny, found, member } from "../use-case";
import { readVersion } from "./read-versions";
import { storeRun } from "./store-run";

export const runVersion = command({
  input: runVersionInput,
  allow: member("runVersion"),
  async run(scope, { targetId, number, cutId }) {
    const version = found(await readVersion(scope, targetId, number), "version");
    const { runId, events } = await storeRun(scope, version, cutId);
    return doneIfAny({ runId }, events);
  },
});
