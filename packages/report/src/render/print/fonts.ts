import type { Font } from "fontkit";
import { readInstalled, requireInstalled } from "../../installed";
import { codeOf } from "../characters";

const fontkit: typeof import("fontkit") = requireInstalled("fontkit");

type Family = "serif" | "sans" | "mono" | "math";
export type Look = { family: Family; bold?: boolean; italic?: boolean };

/** One font file. Fontsource cuts each typeface into many, so only those that a text needs are read. */
export type Face = { name: string; bytes: Buffer; font: Font; advance: (text: string) => number };
export type FontRun = { text: string; face: Face };

/** The first three are as wide as Times New Roman, Arial and Courier New, which the Word file names. */
const TYPEFACES = { serif: "tinos", sans: "arimo", mono: "cousine", math: "stix-two-math" };
const [CHINESE, JAPANESE, KOREAN] = ["noto-sans-sc", "noto-sans-jp", "noto-sans-kr"] as const;
const ARABIC = "ibm-plex-sans-arabic";
const EMOJI = "noto-emoji";
const SOUTH_ASIAN = [
  "Thai",
  "Devanagari",
  "Bengali",
  "Gurmukhi",
  "Gujarati",
  "Tamil",
  "Telugu",
  "Kannada",
  "Malayalam",
].map((script) => ({
  typeface: `noto-sans-${script.toLowerCase()}`,
  holds: new RegExp(`\\p{Script_Extensions=${script}}`, "u"),
}));
/** Their letters change their width as they join. */
const SHAPED = [ARABIC, ...SOUTH_ASIAN.map(({ typeface }) => typeface)];
const SLANTED = [TYPEFACES.serif, TYPEFACES.sans, TYPEFACES.mono];

function remembered<T>(make: (key: string) => T, made = new Map<string, T>()): (key: string) => T {
  return (key) => {
    return made.get(key) ?? made.set(key, make(key)).get(key)!;
  };
}

const subsetsOf = remembered((typeface) => {
  // Its one file holds far more than the range that it declares.
  if (typeface === TYPEFACES.math) return [{ subset: "latin", holds: /./u }];
  const ranges: Record<string, string> = JSON.parse(
    readInstalled(`@fontsource/${typeface}/unicode.json`).toString(),
  );
  return Object.entries(ranges)
    .reverse()
    .map(([subset, range]) => ({
      subset: subset.replace(/[[\]]/g, ""),
      holds: new RegExp(`[${range.replace(/(?:U\+)?([\da-f]+)/gi, "\\u{$1}").replace(/[, ]/g, "")}]`, "u"),
    }));
});

/** Every face that has been needed so far. */
export const FACES = new Map<string, Face>();

/** `name` is "typeface/subset-weight-style". */
const faceNamed = remembered((name): Face => {
  const [typeface, cut] = name.split("/");
  const bytes = readInstalled(`@fontsource/${typeface}/files/${typeface}-${cut}.woff`);
  const font = fontkit.create(bytes) as Font;
  const units = remembered((character) => font.glyphForCodePoint(character.codePointAt(0)!).advanceWidth);
  function advance(text: string) {
    let total = 0;
    if (SHAPED.includes(typeface ?? "")) total = font.layout(text).advanceWidth;
    else for (const character of text) total += units(character);
    return total / font.unitsPerEm;
  }
  return { name, bytes, font, advance };
}, FACES);

function nameOf(typeface: string, subset: string, { bold, italic }: Look): string {
  const weight = bold && typeface !== TYPEFACES.math ? 700 : 400;
  const style = italic && SLANTED.includes(typeface) ? "italic" : "normal";
  return `${typeface}/${subset}-${weight}-${style}`;
}

function faceIn(typeface: string, character: string, look: Look): Face | undefined {
  return subsetsOf(typeface)
    .filter(({ holds }) => holds.test(character))
    .map(({ subset }) => faceNamed(nameOf(typeface, subset, look)))
    .find((face) => draws(face, character));
}

const draws = ({ font }: Face, character: string) => font.hasGlyphForCodePoint(character.codePointAt(0)!);

/** The three languages draw some shared characters differently, and only their own scripts tell them apart. */
function easternTypefaces(text: string): string[] {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return [JAPANESE, CHINESE, KOREAN];
  return /\p{Script=Hangul}/u.test(text) ? [KOREAN, CHINESE, JAPANESE] : [CHINESE, JAPANESE, KOREAN];
}

function typefacesFor(character: string, eastern: string[], { family }: Look): string[] {
  if (/[\u2e80-\ud7ff\uff00-\uffef]/.test(character)) return eastern;
  if (/\p{Script_Extensions=Arabic}/u.test(character) && character >= "\u0600")
    return [ARABIC, TYPEFACES[family]];
  const own = SOUTH_ASIAN.filter(({ holds }) => holds.test(character)).map(({ typeface }) => typeface);
  return [TYPEFACES[family], ...own, TYPEFACES.math, TYPEFACES.serif, EMOJI, ...eastern];
}

export const latinFace = (look: Look) => faceNamed(nameOf(TYPEFACES[look.family], "latin", look));

/** Cuts a text wherever it needs another font. A character that none has is written as its code. */
export function fontRuns(written: string, look: Look): FontRun[] {
  const latin = latinFace(look);
  if (/^[\n -~]*$/.test(written)) return [{ text: written, face: latin }];
  const text = written
    .normalize("NFC")
    .replaceAll("\t", "\u00a0".repeat(4))
    .replace(/(?!\u200c)\p{Default_Ignorable_Code_Point}/gu, "");
  const eastern = easternTypefaces(text);
  const runs: FontRun[] = [];
  function add(part: string, face: Face) {
    const last = runs.at(-1);
    if (last?.face === face) last.text += part;
    else runs.push({ text: part, face });
  }
  function faceFor(character: string): Face | undefined {
    if (character <= "~") return latin;
    const last = runs.at(-1)?.face;
    if (last && /[\p{M}\u200c]/u.test(character) && draws(last, character)) return last;
    for (const typeface of typefacesFor(character, eastern, look)) {
      const face = faceIn(typeface, character, look);
      if (face) return face;
    }
    return undefined;
  }
  for (const character of text) {
    const face = faceFor(character);
    add(face ? character : /\s/.test(character) ? " " : codeOf(character), face ?? latin);
  }
  return runs;
}

/** In ems, without kerning, which only narrows. */
export const advanceOf = ({ text, face }: FontRun) => face.advance(text);

export const widthOf = (runs: FontRun[]) => runs.reduce((sum, run) => sum + advanceOf(run), 0);
