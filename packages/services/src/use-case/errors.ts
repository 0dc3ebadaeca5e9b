import type { FieldProblem } from "@priorwork/domain/plan";

export type ErrorKind =
  "invalid" | "signedOut" | "forbidden" | "notFound" | "conflict" | "throttled" | "tooLarge";

/** A refusal whose message and problems are meant for the user. No other error is shown to them. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly problems: FieldProblem[] = [],
  ) {
    super(message);
  }
}

const MOST_PROBLEMS = 100;

export function invalid(problems: FieldProblem[]): ServiceError {
  const message = problems.length === 1 ? problems[0]?.message : undefined;
  return new ServiceError(
    "invalid",
    message ?? "Some fields need attention.",
    problems.slice(0, MOST_PROBLEMS),
  );
}

export const invalidField = (field: string, message: string) => invalid([{ field, message }]);
export const forbidden = (message: string) => new ServiceError("forbidden", message);
export const conflict = (message: string) => new ServiceError("conflict", message);

export const changedMeanwhile = (name: string) =>
  conflict(
    `“${name}” has been changed since this page loaded. Reload it to see how, then make your change again.`,
  );

/** The record, or the same refusal whether it does not exist or is someone else's. */
export function found<Record>(record: Record | null | undefined, name: string): Record {
  if (record === null || record === undefined) {
    throw new ServiceError("notFound", `This ${name} does not exist, or you do not have access to it.`);
  }
  return record;
}
