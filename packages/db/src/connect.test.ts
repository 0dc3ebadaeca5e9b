import { setTimeout } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { connect } from "./connect";
import { migrate } from "./migrate";
import { keptSecret } from "./secrets";
import { createTestDatabase } from "./testing";

const { db, url, close } = await createTestDatabase();
afterAll(close);

test("a burst of transactions and reads waits out a slow one", async () => {
  const other = connect(url);
  const slow = db.$transaction(async (tx) => {
    await tx.secret.count();
    // Longer than Prisma would wait by default.
    await setTimeout(2_500);
  });
  const burst = Array.from({ length: 200 }, async (_, index) => {
    const name = `burst-${index}`;
    const client = index % 2 ? db : other;
    await client.$transaction((tx) => tx.secret.create({ data: { name, value: name } }));
    return (await client.secret.findUniqueOrThrow({ where: { name } })).value === name;
  });
  await slow;
  expect(await Promise.all(burst)).toEqual(Array(200).fill(true));
  await other.$disconnect();
});

test("an instant is read unchanged, whatever zone the connection asks for", async () => {
  const zoned = new URL(url);
  zoned.searchParams.set("options", "-c TimeZone=Asia/Tokyo");
  const client = connect(zoned.href);
  expect(await client.$queryRaw`SELECT to_timestamp(86400) AS at`).toEqual([
    { at: new Date("1970-01-02T00:00Z") },
  ]);
  await client.$disconnect();
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "the server itself ends a transaction that has gone silent",
  async () => {
    expect(
      await db.$queryRaw`SELECT current_setting('idle_in_transaction_session_timeout') AS limit`,
    ).toEqual([{ limit: "35s" }]);
  },
);

test("servers that ask for a secret together get the same one", async () => {
  const secrets = await Promise.all(Array.from({ length: 8 }, () => keptSecret(db, "shared")));
  expect(new Set(secrets).size).toBe(1);
  expect(secrets[0]).toMatch(/^[0-9a-f]{64}$/);
  expect(await keptSecret(db, "another")).not.toBe(secrets[0]);
});

test("a migration is applied once", async () => {
  expect(await migrate(url)).toEqual([]);
});
