export type Mentionable = { id: string; handle: string };

/** What follows the @: a name, with the address where two members share it. */
export function withHandles<Person extends { name: string; email: string }>(people: Person[]) {
  const names = people.map(({ name }) => name.toLowerCase());
  return people.map((person) => {
    const isShared = names.filter((name) => name === person.name.toLowerCase()).length > 1;
    return { ...person, handle: isShared ? `${person.name} (${person.email})` : person.name };
  });
}

const WORD = /[\p{L}\p{N}]/u;
const isInWord = (text: string, index: number) => WORD.test(text.charAt(index));

/** An @ inside a word belongs to an e-mail address. */
const opensMention = (text: string, at: number) => text[at] === "@" && !isInWord(text, at - 1);

/** The text in order, each mention as a piece of its own. Where one name begins another, the longer wins. */
export function splitMentions(text: string, people: Mentionable[]): { text: string; personId?: string }[] {
  const longestFirst = people.toSorted((a, b) => b.handle.length - a.handle.length);
  const pieces = [];
  let start = 0;
  for (let at = text.indexOf("@"); at >= 0; at = text.indexOf("@", Math.max(at + 1, start))) {
    if (!opensMention(text, at)) continue;
    const person = longestFirst.find(({ handle }) => {
      const end = at + 1 + handle.length;
      return text.slice(at + 1, end).toLowerCase() === handle.toLowerCase() && !isInWord(text, end);
    });
    if (!person) continue;
    const end = at + 1 + person.handle.length;
    pieces.push({ text: text.slice(start, at) }, { text: text.slice(at, end), personId: person.id });
    start = end;
  }
  return [...pieces, { text: text.slice(start) }].filter((piece) => piece.text !== "");
}

export const mentionedIn = (text: string, people: Mentionable[]): string[] => [
  ...new Set(splitMentions(text, people).flatMap(({ personId }) => personId ?? [])),
];

/** The mention that is being typed at the caret: where its @ is, and whom it could become. */
export function mentionAt<Person extends Mentionable>(text: string, caret: number, people: Person[]) {
  const start = text.slice(0, caret).lastIndexOf("@");
  if (!opensMention(text, start)) return undefined;
  const typed = text.slice(start + 1, caret).toLowerCase();
  const matches = people.filter(({ handle }) => ` ${handle.toLowerCase()}`.includes(` ${typed}`));
  return matches.length > 0 ? { start, matches } : undefined;
}
