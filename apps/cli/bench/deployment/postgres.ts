// A cluster of its own from Debian's Postgres, on loopback, with the default durability: fsync is on.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Child, freePort } from "./child";

const INSTALLED = "/usr/lib/postgresql";
const ROLES = fileURLToPath(new URL("../../../../docker/roles.sql", import.meta.url));

function program(name: string): string {
  const [newest = ""] = readdirSync(INSTALLED).toSorted((a, b) => Number(b) - Number(a));
  return join(INSTALLED, newest, "bin", name);
}

/** Postgres refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** `folder` must not exist yet. `settings` are as in postgresql.conf, such as `max_connections=200`. */
export async function startPostgres(folder: string, settings: string[] = []) {
  const owner = account();
  const options = { cwd: "/", ...owner };
  mkdirSync(folder, { mode: 0o700 });
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const cluster = ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"];
  execFileSync(program("initdb"), ["-D", folder, ...cluster], options);

  const port = await freePort();
  const all = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
  const server = await new Child(
    "Postgres",
    [program("postgres"), ["-D", folder, ...all.flatMap((setting) => ["-c", setting])], options],
    ({ output }) => output.includes("ready to accept connections"),
  ).start();

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    server,
    /** Makes Priorwork's database and its two roles, as the compose file does. */
    addDatabase() {
      const urlOf = (role: string) => `postgresql://${role}@127.0.0.1:${port}/priorwork`;
      const env = { ...process.env, OWNER_PASSWORD: randomUUID(), APP_PASSWORD: randomUUID() };
      const at = ["-h", "127.0.0.1", "-p", String(port), "-U", "postgres"];
      execFileSync(program("psql"), [...at, "-v", "ON_ERROR_STOP=1", "-f", ROLES], { env });
      return { url: urlOf("priorwork"), ownerUrl: urlOf("priorwork_owner"), superuserUrl: urlOf("postgres") };
    },
    /** Kills every process of the cluster at once. `server.start()` then recovers from the log. */
    async crash(): Promise<void> {
      const { pid } = server;
      if (pid === undefined) return;
      // Paused, it neither starts a child nor frees the id of one.
      process.kill(pid, "SIGSTOP");
      for (const child of server.children()) process.kill(child, "SIGKILL");
      await server.stop("SIGKILL");
    },
    stop: () => server.stop("SIGINT"),
  };
}
