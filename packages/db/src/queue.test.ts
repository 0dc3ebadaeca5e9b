import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { queueIn } from "./queue";
import { createTestDatabase } from "./testing";

const { db, close } = await createTestDatabase();
afterAll(close);

test("a queue that is missing takes no job silently", async () => {
  await expect(queueIn(db, "missing").add(randomUUID())).rejects.toThrow("is missing");
});

test("a fault in taking a job is not an empty queue", async () => {
  const taking = db.$transaction(async (tx) => {
    await tx.$executeRaw`SET TRANSACTION READ ONLY`;
    return queueIn(tx, "quick").take();
  });
  await expect(taking).rejects.toThrow("read-only");
});

test("a job can be put back any number of times", async () => {
  const [queue, id] = [queueIn(db, "quick"), randomUUID()];
  await queue.add(id);
  await queue.take();
  await db.$executeRaw`UPDATE pgboss.job SET retry_count = 1000`;
  await queue.putBack(id);
  expect(await queue.take()).toBe(id);
});
