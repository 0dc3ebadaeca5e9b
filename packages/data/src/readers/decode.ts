import { ANSWERS, type Answer } from "../table/options";
import { Ambiguity } from "../table/question";
import type { Job } from "./job";
import { answersTo, quote, shorten } from "./refuse";

export type Encoding = Answer<"encoding">;
export type Decode = (bytes: Uint8Array) => string;

export function askEncoding(cause: string, place: { line?: number; value?: string } = {}): never {
  const advice =
    "Excel and SAS on Windows in the Americas and Western Europe save Windows-1252, and Excel's “Unicode Text” is UTF-16 LE.";
  throw new Ambiguity({
    option: "encoding",
    message: `${cause} Which encoding was the file saved in? ${advice}`,
    ...place,
    answers: answersTo("encoding"),
  });
}

function askAboutBytes(bytes: Uint8Array, encoding: Encoding, isWholeFile: boolean): never {
  const text = new TextDecoder(encoding).decode(bytes);
  const at = text.indexOf("\uFFFD");
  const before = text.slice(0, at);
  const start = Math.max(before.lastIndexOf("\n") + 1, at - 20);
  const value = shorten(text.slice(start, at + 20).replace(/[\r\n].*|\0/gs, ""));
  const fault = `is not text in ${ANSWERS.encoding[encoding]}: ${quote(value)}.`;
  if (!isWholeFile) return askEncoding(`A value ${fault}`, { value });
  let line = 1;
  for (let end = before.indexOf("\n"); end >= 0; end = before.indexOf("\n", end + 1)) line++;
  return askEncoding(`Line ${line} ${fault}`, { line, value });
}

/** Decodes in the encoding that the user chose, or else the one that the file declares, or else UTF-8. */
export function decoderFor(job: Job, part: "file" | "value", declared: Encoding = "utf-8"): Decode {
  const encoding = (job.choices.encoding = job.options.encoding ?? declared);
  const decoder = new TextDecoder(encoding, { fatal: true });
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no € or curly quotes.
  const mode = { stream: encoding === "windows-1252" };
  return (bytes) => {
    try {
      return decoder.decode(bytes, mode);
    } catch {
      return askAboutBytes(bytes, encoding, part === "file");
    }
  };
}
