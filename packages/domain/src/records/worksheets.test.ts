import { expect, test } from "vitest";
import { worksheet } from "./worksheets";

test("a half-typed step is kept, but not one of an unknown kind", () => {
  const isKept = (step) => worksheet.shape.steps.safeParse([step]).success;
  expect([{ step: "window", cutoff: "thirty" }, { step: "toString" }, {}].map(isKept)).toEqual([
    true,
    false,
    false,
  ]);
});
