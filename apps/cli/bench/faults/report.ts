import { setTimeout as sleep } from "node:timers/promises";
import { findFaults } from "./checks";
import type { Deployment } from "./deployment";
import type { Team } from "./team";

const JOBS_MS = 600_000;
/** A job that was asked for just as its server died was never acknowledged, so nobody can wait for it by name. */
const STRAGGLERS_MS = 15_000;
/** The server is gone, is starting, or says what is wrong with the database. */
const CLEAR = /^(no answer|503 )/;

export function demand(isMet: boolean, line: string): void {
  console.log(`  ${isMet ? "ok    " : "FAILED"}  ${line}`);
  if (!isMet) process.exitCode = 1;
}

/** Stops the writers, lets the jobs end, and prints each check. */
export async function judge({ settings, servers }: Deployment, folder: string, team: Team): Promise<void> {
  await team.stop();
  await team.jobsEnd(JOBS_MS);
  await sleep(STRAGGLERS_MS);
  const { faults, runs, events } = await findFaults(settings, folder, team.acknowledged);
  const { edits, versions, files } = team.acknowledged;
  const writes = `${edits.length} edits, ${versions.length} versions and ${files.length} files`;
  const claims = [
    [faults.lost, `lost of ${writes} acknowledged`],
    [faults.duplicated, `duplicated of ${runs} results`],
    [faults.broken, `faults in the chains of ${events} events`],
    [faults.unfinished, "jobs unfinished or failed"],
  ] as const;
  for (const [found, what] of claims)
    demand(found.length === 0, [`${found.length} ${what}`, ...found.slice(0, 3)].join("; "));
  for (const [message, count] of team.failures)
    demand(CLEAR.test(message), `${count} writes got: ${message}`);
  if ([...team.failures.keys()].every((message) => CLEAR.test(message))) return;
  const logged = servers.flatMap(({ output }) => output.match(/"fault":.{0,300}/g) ?? []);
  for (const fault of new Set(logged)) console.log(`          ${fault}`);
}
