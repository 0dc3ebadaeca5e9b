import { runVersionInput } from "@priorwork/domain/records";
import { startRun } from "../runs/request-run";
import { command, found, member } from "../use-case";
import { readVersion } from "./read-versions";

export const runVersion = command({
  input: runVersionInput,
  allow: member("runVersion"),
  async run(scope, { targetId, number, cutId }) {
    const version = found(await readVersion(scope, targetId, number), "version");
    return startRun(scope, version, cutId);
  },
});
