import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROLE_LABELS, ROLES } from "@priorwork/domain/access";
import { demoAddress, setUpDemo } from "@priorwork/services";
import { runUntilStopped } from "../serve";
import { exitCodeOf } from "../serve/failure";
import { readSettings, SETTING_NAMES } from "../serve/settings";

const PASSWORD = "try every role";

/** Serves the example from a temporary folder, on loopback, until it is told to stop. Returns the exit code. */
export function demo(): Promise<number> {
  // Its password is no secret, so no setting but the port may reach it or its worker.
  for (const name of SETTING_NAMES) if (name !== "PORT") delete process.env[name];
  const folder = (process.env.PRIORWORK_DATA = mkdtempSync(join(tmpdir(), "priorwork-demo-")));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return exitCodeOf(() =>
    runUntilStopped(readSettings(process.env), false, async (db, setupPath) => {
      console.log("Building the example");
      await setUpDemo(db, setupPath, PASSWORD);
      const accounts = ROLES.map(
        (role) => `  ${demoAddress(role).padEnd(23)}${ROLE_LABELS[role].description}\n`,
      );
      return `Sign in with the password "${PASSWORD}" as:\n${accounts.join("")}\nEverything is deleted when it stops.`;
    }),
  );
}
