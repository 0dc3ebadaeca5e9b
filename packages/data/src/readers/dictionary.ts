import { FILE_LIMITS } from "../table/limits";
import type { Job } from "./job";
import { checkTextCount, grouped, quote, refuse } from "./refuse";

const ALREADY_CLEAN = /^[!-~](?:[ -~]*[!-~])?$/;

/** Texts that look the same become the same: no padding, no invisible characters, one form of each accent. */
export function cleanText(raw: string): string {
  if (raw.length > FILE_LIMITS.cellLength)
    refuse(
      `A cell is longer than the limit of ${grouped(FILE_LIMITS.cellLength)} characters: ${quote(raw)}.`,
    );
  if (ALREADY_CLEAN.test(raw)) return raw;
  return raw
    .replaceAll("\0", "")
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/[\u00A0\u2007\u2009\u202F]/g, " ")
    .trim()
    .normalize();
}

/** Gives each distinct text a code. Code 0 is the empty text. */
export class Dictionary {
  readonly texts = [""];
  private readonly codes = new Map([["", 0]]);

  constructor(private readonly job: Job) {}

  codeOf(raw: string): number {
    let code = this.codes.get(raw);
    if (code !== undefined) return code;
    checkTextCount(++this.job.textCount);
    const text = cleanText(raw);
    code = text === raw ? this.texts.push(text) - 1 : this.codeOf(text);
    this.codes.set(raw, code);
    return code;
  }
}
