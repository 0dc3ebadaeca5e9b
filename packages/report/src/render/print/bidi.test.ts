import { expect, test } from "vitest";
import { visualOrder } from "./bidi";
import { fontRuns } from "./fonts";

const fromTheLeft = (text: string) =>
  visualOrder(fontRuns(text, { family: "sans" }))
    .map((run) => run.text)
    .join("");

test("words in Hebrew or Arabic run leftward, while their numbers and brackets read rightly", () => {
  expect(fromTheLeft("at אב גד, then")).toBe("at גד אב, then");
  expect(fromTheLeft("אב (2019)")).toBe("(2019) אב");
  expect(fromTheLeft("عام ١٢")).toBe("١٢ عام");
});
