import { inTarget } from "@priorwork/domain/records";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readSources } from "./read-sources";

export const listSources = query({
  input: inTarget,
  allow: member("read"),
  run: async (scope, { targetId }) => readSources(scope, await findTarget(scope, targetId)),
});
