import type { AuditEvent } from "@priorwork/domain/audit";
import type { ServiceError } from "./errors";

/** An event by someone who is not yet signed in, or for another chain than the guard's. */
export type Attributed = { event: AuditEvent; actor: { id: string; name: string }; chain?: string };
export type Entry = AuditEvent | Attributed;

export type Done<Result> = { kind: "done"; result: Result; entries: Entry[] };

export type Outcome<Result> =
  | Done<Result>
  | { kind: "unchanged"; result: Result }
  | { kind: "refused"; error: ServiceError; entries: Entry[] };

export const done = <Result>(result: Result, event: Entry, ...more: Entry[]): Done<Result> => ({
  kind: "done",
  result,
  entries: [event, ...more],
});

/** There is nothing to record, so the transaction is rolled back. */
export const unchanged = <Result>(result: Result): Outcome<Result> => ({ kind: "unchanged", result });

/** A change to working state that the record never rests on unchecked, such as a job or a sealed cut's worksheet. */
export const unrecorded = <Result>(result: Result): Done<Result> => ({
  kind: "done",
  result,
  entries: [],
});

/** For a use case whose parts may each turn out to change nothing. */
export const doneIfAny = <Result>(result: Result, [event, ...more]: Entry[]): Outcome<Result> =>
  event ? done(result, event, ...more) : unchanged(result);

/** A refusal that is itself recorded, such as a wrong password. Any other is thrown, and leaves no trace. */
export const refused = (error: ServiceError, event: Entry): Outcome<never> => ({
  kind: "refused",
  error,
  entries: [event],
});
