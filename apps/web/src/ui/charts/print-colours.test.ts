import { PRINT_COLOURS } from "@priorwork/report/charts";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const tokens = readFileSync(new URL("../tokens.css", import.meta.url), "utf8");

function lightValue(name: string): string | undefined {
  const [, colour, alias] =
    new RegExp(`--${name}: (?:light-dark\\((#\\w+)|var\\(--([\\w-]+))`).exec(tokens) ?? [];
  return alias ? lightValue(alias) : colour;
}

test("documents print in the light theme's colours", () => {
  const names = Object.keys(PRINT_COLOURS);
  expect(PRINT_COLOURS).toEqual(Object.fromEntries(names.map((name) => [name, lightValue(name)])));
});
