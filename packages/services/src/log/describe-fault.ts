const DEEPEST = 5;
const CODE = /^[A-Z\d_]{2,40}$/;

/** As `invalid_client`, which is how an identity provider says what is wrong with the settings. */
const OAUTH_CODE = /^[a-z]{2,15}(_[a-z]{2,15}){1,2}$/;

/** Node, Prisma and Postgres each wrap the next one's error, and keep it and their codes under these names. */
const WRAPPED = ["code", "originalCode", "cause", "meta", "driverAdapterError", "errors"];

function codesOf(value: unknown, depth = 0): string[] {
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((one) => codesOf(one, depth + 1));
  if ("error" in value && typeof value.error === "string" && OAUTH_CODE.test(value.error))
    return [value.error];
  return WRAPPED.flatMap((key) => {
    const part: unknown = Reflect.get(value, key);
    return /code$/i.test(key) && typeof part === "string" && CODE.test(part)
      ? [part]
      : codesOf(part, depth + 1);
  });
}

/** An error's kind, codes and place. Its message is left out: it could quote a cell, and so a sealed outcome. */
export function describeFault(error: unknown) {
  const { name = "Error", stack = "", message = "" } = error instanceof Error ? error : {};
  const start = stack.indexOf(message);
  const frames = start < 0 ? null : stack.slice(start + message.length).match(/(?<=^ {4}at ).*/gm);
  return { name, codes: [...new Set(codesOf(error))], stack: frames ?? [] };
}
