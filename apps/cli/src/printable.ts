/** Lines for a terminal, which a file's text must not be able to steer. */
export const printable = (lines: string[]) =>
  lines.map((line) => `${line.replace(/\p{Cc}/gu, " ")}\n`).join("");
