import { can } from "@priorwork/domain/access";
import { EXPORT_FORMATS } from "@priorwork/domain/audit";
import { id, inProject, requiredText } from "@priorwork/domain/records";
import { z } from "zod";
import { findTarget } from "../targets/read-targets";
import { administrator, command, done, member } from "../use-case";

const made = z.object({
  title: requiredText("Name what is exported.", 1000),
  format: z.string().pipe(z.enum(EXPORT_FORMATS)),
});

/** For a file that the browser makes from what its page shows. */
export const recordProjectExport = command({
  input: inProject.extend({ ...made.shape, targetId: id.optional() }),
  allow: member("export"),
  async run(scope, { title, format, targetId = null }) {
    if (targetId) await findTarget(scope, targetId);
    const shown = can(scope.role, "seeSealed") ? null : title;
    return done(undefined, { type: "export.made", title: shown, format, targetId });
  },
});

export const recordAccountExport = command({
  input: made,
  allow: administrator,
  run: async (_scope, input) => done(undefined, { type: "export.made", ...input, targetId: null }),
});
