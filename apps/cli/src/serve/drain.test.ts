import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { drainable } from "./drain";

async function requestInHand(graceMs: number) {
  const server = createServer();
  const drain = drainable(server, graceMs);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const unused = connect(port, "127.0.0.1").on("error", () => {});
  await once(server, "connection");
  const answer = fetch(`http://127.0.0.1:${port}`).then((response) => response.text());
  const [, response] = await once(server, "request");
  return { port, unused, answer, response, drained: drain() };
}

test("a request in hand is answered whole, a new one is refused, and an unused connection holds nothing up", async () => {
  const { port, unused, answer, response, drained } = await requestInHand(3_600_000);
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
  response.end("x".repeat(5_000_000));
  expect(await answer).toHaveLength(5_000_000);
  await Promise.all([drained, unused.closed || once(unused.resume(), "close")]);
});

test("one that outlasts the grace is cut off", async () => {
  const { answer, drained } = await requestInHand(10);
  await expect(answer).rejects.toThrow("fetch failed");
  await drained;
});
