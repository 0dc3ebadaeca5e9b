// Tasks run here, so that the worker's own thread stays free to report progress, and outlives a task's memory.
import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { createRunner, type Ending, type Order } from "@priorwork/services/tasks";

export type FromThread = { progress: number } | { fileId: string } | { ending: Ending };

if (!parentPort) throw new Error("This file runs as a worker thread.");
const port = parentPort;
const tell = (message: FromThread) => port.postMessage(message);

async function hear<Message>(): Promise<Message> {
  const [message] = await once(port, "message");
  return message;
}

const run = createRunner((fileId) => {
  tell({ fileId });
  return hear<Uint8Array>();
});

for (;;) tell({ ending: await run(await hear<Order>(), (progress) => tell({ progress })) });
