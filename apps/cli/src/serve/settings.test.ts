import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("with nothing set, it is this machine only and the embedded database", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toEqual({
    port: 3000,
    hasWorker: true,
    jobMemoryMb: 2048,
    host: "127.0.0.1",
    dataFolder: resolve(".priorwork"),
  });
});

test.each([
  ["PORT", "65536"],
  ["PORT", "-1"],
  ["PORT", "80.5"],
  ["PORT", "0x50"],
  ["HOST", "localhost:3000"],
  ["PRIORWORK_URL", "priorwork.example.org"],
  ["PRIORWORK_URL", "https://example.org/priorwork"],
  ["DATABASE_URL", "mysql://localhost/priorwork"],
  ["NEXTAUTH_SECRET", "secret"],
])("refuses %s=%s by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be `));
});

test("a malformed DATABASE_URL is not repeated, since it holds a password", () => {
  expect(() => readSettings({ DATABASE_URL: "postgresql://user:hidden/word@localhost/db" })).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.not.stringContaining("hidden") }),
  );
});
