export * from "./connect";
export * from "./generated/client";
export * from "./secrets";
export { type Queue, queueIn, QUEUES } from "./queue";
