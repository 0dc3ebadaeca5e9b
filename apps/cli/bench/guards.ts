// What the content security policy and the count of requests add to one request.
import { connect, RequestCounter } from "@priorwork/services";
import { contentPolicy } from "../src/serve/content-policy";

const [USERS, REQUESTS_EACH] = [1000, 100];

// Users this quiet cost no query, so it never connects.
const db = connect("postgresql://127.0.0.1/unused");
const counter = new RequestCounter("call", 3000);
const start = process.cpuUsage();
for (let request = 0; request < USERS * REQUESTS_EACH; request++) {
  contentPolicy();
  await counter.count(db, `session ${request % USERS}`);
}
const { user, system } = process.cpuUsage(start);
console.log(`${((user + system) / (USERS * REQUESTS_EACH)).toFixed(1)} µs of processor time a request`);
await db.$disconnect();
