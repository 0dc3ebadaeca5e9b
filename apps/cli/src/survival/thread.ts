import { parentPort, workerData } from "node:worker_threads";
import { type Chunk, parseSurvivalDesign, runChunk } from "@priorwork/stats/survival";

const design = parseSurvivalDesign(workerData);
parentPort?.on("message", (chunk: Chunk) => parentPort?.postMessage(runChunk(design, chunk)));
