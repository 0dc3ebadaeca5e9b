export { connect, type Database, keptSecret, type Queue, QUEUES } from "@priorwork/db";
export { readBytes, sweepUploads } from "./files/chunks";
export * from "./jobs/work";
export * from "./notifications/mail-queue";
