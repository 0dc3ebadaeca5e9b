/** A reason not to start that the user can act on. It is printed without a stack trace. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function reasonOf(error: unknown): string {
  // A host name with several addresses fails once for each, and has no message of its own.
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}

/** For `.catch`: says what could not be done, and then why. */
export function failWith(what: string): (error: unknown) => never {
  return (error) => {
    throw new Failure(`${what}\n${reasonOf(error)}`);
  };
}

/** Runs a command. A failure is printed, and gives its exit code. */
export async function exitCodeOf(command: () => Promise<void>): Promise<number> {
  try {
    await command();
    return 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Not `console.error`, which a running server turns into the log.
    process.stderr.write(`${error.message}\n`);
    return error.exitCode;
  }
}
