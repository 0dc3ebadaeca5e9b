import { expect, test } from "vitest";
import { run } from "./testing";

const rows = [
  ["group", "treated", "arm", "died"],
  ["Adult", "Y", "Placebo ", 1],
  ["Adult", "Y", "Placebo ", 0],
  ["Adult", "Y", "Drug", 0],
  ["Child", "Y", "Placebo ", 0],
  ["Child", "N", "Drug", 1],
];
const DIED = { step: "recode", column: "died", event: [1], nonEvent: [0] };
const keep = (column, code) => ({ step: "restrict", column, in: [code] });
const BOTH = { column: "arm", codes: ["Drug", "Placebo"] };

test.each([
  [[], BOTH],
  [[keep("group", "Adult")], BOTH],
  [[keep("treated", "Y")], BOTH],
  [[keep("arm", "Placebo")], null],
])("only keeping an arm settles the arms: %j", (steps, mixed) => {
  expect(run(rows, [...steps, DIED]).mixedArms).toEqual(mixed);
});

test("a group is taken for the arm where nothing else is", () => {
  const grouped = rows.map(([group, , , died]) => [group, died]);
  expect(run(grouped, [DIED]).mixedArms).toEqual({ column: "group", codes: ["Adult", "Child"] });
  expect(run(grouped, [keep("group", "Adult"), DIED]).mixedArms).toBeNull();
});
