// Queries run here so that they never hold up the web server. A thread, unlike a child, cannot outlive the process.
import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { startEmbedded } from "@priorwork/db/embedded";

if (!parentPort) throw new Error("This file runs as a worker thread.");

const database = await startEmbedded(String(workerData));
parentPort.postMessage(database.url);
await once(parentPort, "message");
await database.close();
process.exit();
