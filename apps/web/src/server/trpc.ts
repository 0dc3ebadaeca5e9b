import { type Caller, type ErrorKind, ServiceError, type UseCase } from "@priorwork/services";
import { initTRPC, type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import superjson from "superjson";
import { z } from "zod";
import { reportUnexpected, UNEXPECTED } from "./unexpected";

const CODES: Record<ErrorKind, TRPC_ERROR_CODE_KEY> = {
  invalid: "BAD_REQUEST",
  signedOut: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  notFound: "NOT_FOUND",
  conflict: "CONFLICT",
  throttled: "TOO_MANY_REQUESTS",
  tooLarge: "PAYLOAD_TOO_LARGE",
};

/** Whether it is an answer about the request, and not a fault or an outage of the server. */
export const isRefusal = (error: unknown): error is TRPCError =>
  error instanceof TRPCError && error.cause instanceof ServiceError;

export const problemsOf = ({ cause }: TRPCError) => (cause instanceof ServiceError ? cause.problems : []);

const t = initTRPC.context<Caller>().create({
  transformer: superjson,
  isDev: false,
  errorFormatter: ({ shape, error }) => ({
    ...shape,
    message: error.code === "INTERNAL_SERVER_ERROR" ? UNEXPECTED : shape.message,
    data: { ...shape.data, problems: problemsOf(error) },
  }),
});

export const { router } = t;

/** A refusal as it is, and any other error as a logged fault. */
export function toHttpError(error: unknown): TRPCError {
  if (error instanceof ServiceError) {
    return new TRPCError({ code: CODES[error.kind], message: error.message, cause: error });
  }
  const message = reportUnexpected(error);
  return new TRPCError({
    code: message === UNEXPECTED ? "INTERNAL_SERVER_ERROR" : "SERVICE_UNAVAILABLE",
    message,
  });
}

export function translate(error: unknown): never {
  throw toHttpError(error);
}

// A use case validates its input and checks its permission itself, so a procedure only lends it a name.
export const query = <Input, Result>(useCase: UseCase<Input, Result>) =>
  t.procedure
    .input(z.custom<Input>())
    .query(({ ctx, input }) => useCase(ctx, input as Input).catch(translate));

export const mutation = <Input, Result>(useCase: UseCase<Input, Result>) =>
  t.procedure
    .input(z.custom<Input>())
    .mutation(({ ctx, input }) => useCase(ctx, input as Input).catch(translate));
