import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";

/** Counts the different values that it is given, in the order of their first appearance. */
function counter() {
  const seen = new Map<string, number>();
  return (value: string) => seen.get(value) ?? seen.set(value, seen.size + 1).size;
}

/** Takes the clock, the random ids and the process's counters out of a Word file. */
export function repeatable(file: Uint8Array, date: Date): Uint8Array {
  const [random, bookmark] = [counter(), counter()];
  // Only within tags: a user's text may look like any attribute.
  const settle = (xml: string) =>
    xml
      .replace(/(<dcterms:\w+ [^<>]*>)[^<]*/g, `$1${date.toISOString()}`)
      .replace(
        /(<[^<>]* (?:r:id|Id|id)="(?:rId|PowerPlusWaterMarkObject))([\w-]{21})(?=")/g,
        (_, tag: string, id: string) => `${tag}_${random(id)}`,
      )
      .replace(
        /(<w:bookmark(?:Start|End) [^<>]*?w:id=")(\d+)/g,
        (_, tag: string, id: string) => tag + bookmark(id),
      );
  const members: Zippable = {};
  for (const [name, bytes] of Object.entries(unzipSync(file)))
    members[name] = name.endsWith(".png") ? [bytes, { level: 0 }] : strToU8(settle(strFromU8(bytes)));
  // A zip file's times are local ones, so this gives the same bytes in every time zone.
  return zipSync(members, { mtime: new Date(2000, 0, 1, 12) });
}
