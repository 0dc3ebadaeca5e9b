// Starts `priorwork serve` on an empty folder, with one user.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./deployment/processes";
import { accountFor, User } from "./deployment/user";

export const POLL_MS = 25;

const folder = await mkdtemp(join(tmpdir(), "priorwork-bench-"));
const server = await startServer({ PRIORWORK_DATA: folder, PRIORWORK_RATE_LIMIT: "100000" });
export const user = new User(server.origin);

/** Signs in, does the work, and stops the server. */
export async function signedIn(work: () => Promise<void>): Promise<void> {
  try {
    await user.setUp(await server.setupToken(), accountFor("Lead"));
    await work();
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
