import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings, unknownSettings } from "./settings";

test("with nothing set, it is this machine only and the embedded database", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toEqual({
    port: 3000,
    hasWorker: true,
    jobMemoryMb: 2048,
    host: "127.0.0.1",
    dataFolder: resolve(".priorwork"),
    auditFolder: resolve(".priorwork/audit"),
    formerKeys: [],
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
  ["DATABASE_OWNER_URL", "postgresql://owner@localhost/with-no-other-url"],
  ["PRIORWORK_FORMER_KEYS", "abc123"],
  ["PRIORWORK_HEALTH_PORT", "http"],
  ["PRIORWORK_LOG", "loud"],
  ["NEXTAUTH_SECRET", "secret"],
  ["PRIORWORK_OIDC_ISSUER", "http://login.example.org"],
  ["PRIORWORK_OIDC_ISSUER", "https://login.example.org/.well-known/openid-configuration"],
  ["PRIORWORK_IDLE_MINUTES", "0"],
  ["PRIORWORK_RATE_LIMIT", "many"],
  ["PRIORWORK_QUEUE_LIMIT", "1.5"],
  ["SMTP_URL", "mail.example.org"],
  ["SMTP_URL", "https://mail.example.org"],
  ["SMTP_URL", "smtp://mail.example.org?ignoreTLS=true"],
  ["SMTP_URL", "smtp://user@mail.example.org"],
  ["SMTP_URL", "smtp://user:100%@mail.example.org"],
  ["SMTP_FROM", "Priorwork"],
  ["SMTP_FROM", "priorwork@example.org\r\nBcc: other@example.org"],
])("refuses %s=%s by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be `));
});

test("a malformed DATABASE_URL is not repeated, since it holds a password", () => {
  expect(() => readSettings({ DATABASE_URL: "postgresql://user:hidden/word@localhost/db" })).toThrow(
    expect.objectContaining({ exitCode: 2, message: expect.not.stringContaining("hidden") }),
  );
});

test("with a Postgres server and an audit key, there is a folder only if one is named", () => {
  const shared = { DATABASE_URL: "postgresql://localhost/db", PRIORWORK_AUDIT_KEY: "k".repeat(32) };
  expect(readSettings(shared).auditFolder).toBeUndefined();
  expect(readSettings({ ...shared, PRIORWORK_DATA: "/data" }).auditFolder).toBe("/data/audit");
  expect(readSettings({ ...shared, PRIORWORK_AUDIT_KEY: "" }).auditFolder).toBe(resolve(".priorwork/audit"));
});

test("a misspelt setting is noticed", () => {
  expect(unknownSettings({ PRIORWORK_AUDITKEY: "", PRIORWORK_URL: "", PATH: "" })).toEqual([
    "PRIORWORK_AUDITKEY",
  ]);
});

test("an identity provider needs its client", () => {
  const begun = {
    PRIORWORK_OIDC_ISSUER: "https://login.example.org/team",
    PRIORWORK_OIDC_CLIENT_ID: "priorwork",
  };
  expect(() => readSettings(begun)).toThrow(/^PRIORWORK_OIDC_CLIENT_SECRET must be set/);
  expect(() => readSettings({ ...begun, PRIORWORK_OIDC_CLIENT_SECRET: "a secret" })).not.toThrow();
});

test("a mail server and a sender come together", () => {
  const [SMTP_URL, SMTP_FROM] = ["smtps://user:pass%2Fword@mail.example.org", "priorwork@example.org"];
  expect(readSettings({ SMTP_URL, SMTP_FROM }).smtp).toEqual({ url: SMTP_URL, from: SMTP_FROM });
  expect(() => readSettings({ SMTP_URL })).toThrow(/^SMTP_FROM must be set/);
  expect(() => readSettings({ SMTP_FROM })).toThrow(/^SMTP_URL must be set/);
});
