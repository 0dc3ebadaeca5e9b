import type { Answer } from "../../table/options";
import { Ambiguity } from "../../table/question";
import { answersTo, quote, shorten } from "../refuse";
import { FieldScanner } from "./scanner";

type Delimiter = Answer<"delimiter">;

const CHARACTERS: Record<Delimiter, string> = { tab: "\t", semicolon: ";", comma: ",", pipe: "|" };
const DELIMITERS: Delimiter[] = ["tab", "semicolon", "comma", "pipe"];
/** One name above lines such as 70,5: a single column has no semicolon to show that commas are decimal marks. */
const LONE_DECIMAL_COLUMN = /^[^,;|\t\r\n]+([\r\n]+-?\d+(,\d*)?)+\s*-?$/;
const SAMPLE_ROWS = 100;
const SAMPLE_LENGTH = 2 ** 20;

export const scannerFor = (text: string, delimiter: Delimiter): FieldScanner =>
  new FieldScanner(text, CHARACTERS[delimiter].charCodeAt(0));

/** The longest run of rows that this delimiter splits into the same number of fields. */
function longestRun(sample: string, delimiter: Delimiter): number {
  const scanner = scannerFor(sample, delimiter);
  let [longest, run, previous] = [0, 0, 0];
  for (let rows = 0; rows < SAMPLE_ROWS && !scanner.isDone;) {
    let [fields, isBlank] = [0, true];
    do {
      scanner.next();
      fields++;
      isBlank &&= scanner.start === scanner.end;
    } while (!scanner.endsRow && !scanner.hasBadQuotes);
    if (isBlank || scanner.hasBadQuotes) continue;
    run = fields === 1 ? 0 : fields === previous ? run + 1 : 1;
    previous = fields;
    longest = Math.max(longest, run);
    rows++;
  }
  return longest;
}

export function findDelimiter(text: string): Delimiter {
  // Excel reads and writes a first line such as "sep=;".
  const declared = DELIMITERS.find((each) => text.startsWith(`sep=${CHARACTERS[each]}`));
  if (declared) return declared;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const runs = DELIMITERS.map((each) => longestRun(sample, each));
  const longest = Math.max(...runs);
  if (longest === 0) return "comma";
  const tied = DELIMITERS.filter((_, index) => runs[index] === longest);
  // Tabs that line up are separators, unless they only pad another separator.
  const tabsPad = tied.length > 1 && !/[^,;|\s] *\t/.test(sample.slice(0, 10_000));
  const best: Delimiter[] = LONE_DECIMAL_COLUMN.test(sample.slice(0, 200))
    ? ["comma", "semicolon"]
    : tied.filter((each) => each !== "tab" || !tabsPad);
  const [first = "comma"] = best;
  if (best.length === 1 || first === "tab") return first;
  const value = shorten(/[^\r\n]+/.exec(sample)?.[0] ?? "");
  throw new Ambiguity({
    option: "delimiter",
    message: `The lines, such as ${quote(value)}, can be split into columns in more than one way. What separates the columns?`,
    value,
    answers: answersTo("delimiter", best),
  });
}
