import fc from "fast-check";
import { expect, test } from "vitest";
import { mentionAt, mentionedIn, splitMentions, turnOf, withHandles } from ".";

const people = withHandles([
  { id: "lead", name: "Lead", email: "lead@example.org" },
  { id: "analyst", name: "Lead analyst", email: "analyst@example.org" },
  { id: "first", name: "Reviewer", email: "first@example.org" },
  { id: "second", name: "reviewer", email: "second@example.org" },
  { id: "marks", name: "Médecin (.*)", email: "clinician@example.org" },
]);

test.each([
  ["@Lead, and @lead again", ["lead"]],
  ["@Lead analyst?", ["analyst"]],
  ["@Lead analysts", ["lead"]],
  ["@Leader", []],
  ["Write to team@lead.example.org", []],
  ["@Reviewer", []],
  ["(@reviewer (second@example.org)) and @Lead", ["second", "lead"]],
  ["@médecin (.*)", ["marks"]],
  ["@Médecin (x)", []],
])("%s mentions %j", (text, ids) => expect(mentionedIn(text, people)).toEqual(ids));

test("splitting loses no text", () => {
  const parts = fc.array(fc.oneof(fc.string(), fc.constantFrom("@", "@Lead", " analyst", "İ")));
  fc.assert(
    fc.property(parts, (pieces) => {
      const text = pieces.join("");
      expect(splitMentions(text, people).reduce((all, piece) => all + piece.text, "")).toBe(text);
    }),
    { seed: 1 },
  );
});

test.each([
  ["Ask @le", ["lead", "analyst"]],
  ["Ask @ana", ["analyst"]],
  ["Ask @Lead an", ["analyst"]],
  ["Ask @Lead why", undefined],
  ["team@le", undefined],
  ["le", undefined],
])("after %s the picker offers %j", (text, ids) => {
  expect(mentionAt(text, text.length, people)?.matches.map(({ id }) => id)).toEqual(ids);
});

const by = (authorId: string, ...mentions: string[]) => ({ authorId, mentions, isEdit: false });
const edit = (authorId: string, ...mentions: string[]) => ({ authorId, mentions, isEdit: true });

test.each([
  ["a question to nobody waits for an editor", "analyst", [by("other")], "question"],
  ["but not for a reviewer", "reviewer", [by("other")], undefined],
  ["nor once it is answered", "analyst", [by("other"), by("third")], undefined],
  ["nor if it is put to someone else", "analyst", [by("other", "third")], undefined],
  ["a mention waits until I answer", "reviewer", [by("other", "me"), by("third")], "mention"],
  ["and no longer", "reviewer", [by("other", "me"), by("me")], undefined],
  ["but not for someone who cannot", "custodian", [by("other", "me")], undefined],
  ["a reply waits for me", "reviewer", [by("me"), by("other")], "reply"],
  ["my own edit is no answer", "reviewer", [by("me"), by("other"), edit("me")], "reply"],
  ["another's edit is no reply", "reviewer", [by("other"), by("me"), edit("other")], undefined],
  ["though it can mention me", "reviewer", [by("other"), by("me"), edit("other", "me")], "mention"],
] as const)("%s", (_rule, role, remarks, kind) => {
  const dated = remarks.map((remark, index) => ({ ...remark, createdAt: new Date(index) }));
  expect(turnOf({ id: "me", role }, dated)?.kind).toBe(kind);
});
