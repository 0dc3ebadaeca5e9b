import { declareUnblindingInput } from "@priorwork/domain/review";
import { demandConfirmation, readUnblinding } from "../cuts/blinding";
import { notify } from "../notifications/notify";
import { command, done, invalidField, member } from "../use-case";

/** That the team saw outcomes elsewhere. It can move the unblinding earlier, and never later. */
export const declareUnblinding = command({
  input: declareUnblindingInput,
  allow: member("declareUnblinding"),
  async run(scope, { projectId, date, time, reason, confirmUnblinding }) {
    const { tx, now, actor } = scope;
    const occurredAt = new Date(`${date}T${time || "00:00"}Z`);
    if (date < "1900") throw invalidField("date", "Check the year.");
    if (occurredAt > now) throw invalidField("date", "This lies in the future. Dates and times are in UTC.");
    const known = await readUnblinding(scope);
    if (known && known.at <= occurredAt) {
      throw invalidField(
        "date",
        "The project was already unblinded by then. A declaration can only move that earlier.",
      );
    }
    demandConfirmation("declared", confirmUnblinding);
    await tx.unblinding.create({ data: { projectId, cause: "declared", occurredAt, authorId: actor.id } });
    await notify(scope, "team", { kind: "unblinded" });
    return done(undefined, {
      type: "project.unblinded",
      cause: "declared",
      seenAt: occurredAt.toISOString(),
      reason,
    });
  },
});
