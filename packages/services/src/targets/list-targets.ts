import { inProject } from "@priorwork/domain/records";
import { member, query } from "../use-case";
import { readTargets } from "./read-targets";

export const listTargets = query({
  input: inProject,
  allow: member("read"),
  run: (scope) => readTargets(scope),
});
