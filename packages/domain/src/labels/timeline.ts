import { UNBLINDING_REASONS } from "../blinding";
import { CORRECTION_REASON_LABELS } from "../records";
import { inList } from "../wording/lists";
import type { History } from "./history";
import { LABEL_EVENTS, type RecordedEvent, type TimelineEntry } from "./types";
import { closingQuote, dayInWords } from "./words";

type Entry = Omit<TimelineEntry, "at" | "by">;

function entryOf(event: RecordedEvent & { place: number }, { frozenAt }: History): Entry | undefined {
  const about = (
    of: { targetId: string; target: string; version: number },
    kind: Entry["kind"],
    rest: string,
  ) => ({
    kind,
    targetId: of.targetId,
    number: of.version,
    sentence: `Version ${of.version} of “${of.target}” ${rest}`,
  });
  switch (event.type) {
    case "project.created":
      return { kind: "created", sentence: "The project was created." };
    case "version.locked": {
      const by = `by ${inList(event.approvers)}${event.independent ? "" : ", without independent review"}`;
      if (event.place > frozenAt)
        return about(event, "postHocApproval", `was approved after unblinding, ${by}.`);
      if (event.amends === null) return about(event, "lock", `was locked ${by}.`);
      return about(
        event,
        "amendment",
        `was locked ${by}. It amends version ${event.amends}: ${closingQuote(event.reason)}`,
      );
    }
    case "version.unlocked":
      return about(
        event,
        "withdrawal",
        `lost an approval, which was withdrawn: ${closingQuote(event.reason)}`,
      );
    case "run.requested":
      return event.cut?.sealed
        ? about(event, "look", `was run by a custodian on the sealed cut “${event.cut.name}”.`)
        : undefined;
    case "cut.entered":
      return {
        kind: "outcomes",
        sentence: `The cut “${event.cut}” was entered${event.sealed ? " under seal" : ""}.`,
      };
    case "cut.corrected":
      return {
        kind: "correction",
        sentence: `The cut “${event.cut}” was corrected: ${CORRECTION_REASON_LABELS[event.reason].toLowerCase()}.`,
      };
    case "cut.released":
      return { kind: "release", sentence: `The cut “${event.cut}” was released.` };
    case "project.unblinded": {
      const lead =
        event.place === frozenAt ? "The project was unblinded" : "The unblinding was moved earlier";
      const when = event.seenAt ? `, on ${dayInWords(event.seenAt)}` : "";
      return { kind: "unblinding", sentence: `${lead}: ${UNBLINDING_REASONS[event.cause]}${when}.` };
    }
    default:
      return undefined;
  }
}

export const timelineOf = (history: History): TimelineEntry[] =>
  history.all(...LABEL_EVENTS).flatMap((event) => {
    const entry = entryOf(event, history);
    return entry ? { ...entry, at: event.at, by: event.by } : [];
  });
