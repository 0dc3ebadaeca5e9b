import type { FieldProblem } from "@priorwork/domain/plan";
import { isTRPCClientError } from "@trpc/client";
import type { AppRouter } from "@/server/router";

/** Problems that the browser found before it asked the server. */
export class InputProblems extends Error {
  constructor(readonly problems: FieldProblem[]) {
    super(problems.map(({ message }) => message).join(" "));
  }
}

const LOST =
  "The server could not be reached. Nothing on this page is lost: check the connection and try again.";
const SIGNED_OUT =
  "You have been signed out. Sign in again in another tab, then try again here: what you typed is kept.";

/** Any failure as problems to show. One that belongs to no field has the field "". */
export function problemsOf(error: unknown): FieldProblem[] {
  if (error instanceof InputProblems) return error.problems;
  if (!isTRPCClientError<AppRouter>(error) || !error.data) return [{ field: "", message: LOST }];
  if (error.data.problems?.length) return error.data.problems;
  return [{ field: "", message: error.data.code === "UNAUTHORIZED" ? SIGNED_OUT : error.message }];
}
