import { expect, test } from "vitest";
import { checkInput, toBaseline, typedBaseline } from ".";

test("typed baseline figures are grouped by characteristic, and must add up", () => {
  const sex = (value: string, count: string) => ({ kind: "share", name: "Sex", value, count, n: "50" });
  const age = { kind: "mean", name: "Age", mean: "61,5", sd: 9, n: 50 };
  expect(toBaseline(typedBaseline.parse([sex("F", "20"), age, sex("M", "30")]))).toMatchObject([
    { kind: "shares", shares: [{ share: 0.4 }, { share: 0.6 }] },
    { kind: "mean", mean: 61.5 },
  ]);
  const refused = (lines: object[]) => checkInput(typedBaseline, lines).problems?.map(({ field }) => field);
  expect(refused([sex("F", "20"), sex("M", "31")])).toEqual(["1.count"]);
  expect(refused([age, age])).toEqual(["1.name"]);
  expect(refused([{ ...age, sd: "-1" }])).toEqual(["0.sd"]);
});
