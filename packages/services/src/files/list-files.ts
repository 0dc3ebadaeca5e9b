import { inOwner } from "@priorwork/domain/records";
import { member, query } from "../use-case";
import { findOwner, readFiles } from "./find-files";

export const listFiles = query({
  input: inOwner,
  allow: member("read"),
  run: async (scope, input) => readFiles(scope.tx, (await findOwner(scope, input)).where),
});
