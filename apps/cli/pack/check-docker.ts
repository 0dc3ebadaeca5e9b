// Run from the root, as root, with docker-compose and Debian's Postgres installed. It needs no engine: it follows the
// Dockerfile in a folder, and starts each service there as the image's user, with the compose file's command and settings.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Child, freePort } from "../bench/deployment/child";
import { startPostgres } from "../bench/deployment/postgres";
import { User } from "../bench/deployment/user";
import { ANALYST, run, scratchFolder, step, tryWorkspace } from "./checks";
import { buildImage } from "./image";

type Service = { command?: string[] | null; environment: Record<string, string> };

assert.equal(process.getuid?.(), 0, "Run this as root: it starts the services as the image's user.");
const scratch = scratchFolder();

const services = await step("Validate the compose file, without secrets and with them", () => {
  const folder = join(scratch, "docker");
  for (const file of ["compose.yaml", "write-secrets.mjs"]) cpSync(join("docker", file), join(folder, file));
  const read = () => run(folder, ["docker-compose", "config", "--format", "json"]);
  assert.throws(read, /required variable \w+ is missing a value/);
  run(folder, ["node", "write-secrets.mjs"]);
  const config: { services: Record<"postgres" | "migrate" | "web" | "worker", Service> } = JSON.parse(read());
  return config.services;
});
const { OWNER_PASSWORD = "", APP_PASSWORD = "", POSTGRES_PASSWORD = "" } = services.postgres.environment;
for (const secret of [OWNER_PASSWORD, POSTGRES_PASSWORD])
  assert(!JSON.stringify([services.web, services.worker]).includes(secret));

const image = await step("Follow the Dockerfile", () => buildImage(scratch));
assert(image.user?.uid, "The image must not run as root.");

const postgres = await startPostgres(join(scratch, "postgres"));
const { host } = new URL(postgres.addDatabase().url);

/** Containers each have their own network. Here they share loopback, so each gets a port of its own. */
async function containerOf({ command, environment }: Service) {
  const port = String(await freePort());
  const settings = Object.entries(environment).map(([name, value]) => [
    name,
    value.replace("postgres:5432", host),
  ]);
  const origin = `http://127.0.0.1:${port}`;
  const own = { HOST: "127.0.0.1", PORT: port, PRIORWORK_HEALTH_PORT: port, PRIORWORK_URL: origin };
  const options = {
    cwd: image.cwd,
    env: { ...image.env, ...Object.fromEntries(settings), ...own },
    ...image.user,
  };
  const [program = "", ...words] = command ?? image.command;
  return { program, words, options, origin };
}

async function start(name: "web" | "worker") {
  const { program, words, options, origin } = await containerOf(services[name]);
  const [probe = "", ...flags] = image.healthCheck;
  const isHealthy = () => spawnSync(probe, flags, options).status === 0;
  const isReady = ({ output }: Child) => output.includes("Ctrl-C") && isHealthy();
  return Object.assign(await new Child(name, [program, words, options], isReady).start(), {
    origin,
    isHealthy,
  });
}

const [first, second, worker] = await step("Migrate, and start two web servers and a worker", async () => {
  const { program, words, options } = await containerOf(services.migrate);
  execFileSync(program, words, options);
  return [await start("web"), await start("web"), await start("worker")] as const;
});
const running = [first, second, worker];

await step("Set up through one server, and work through the other", async () => {
  const [, token = ""] = /\/setup\/(\S+)/.exec(second.output) ?? [];
  const user = await new User(second.origin).setUp(token, ANALYST);
  user.origin = first.origin;
  await tryWorkspace(user);
});
assert.deepEqual(readdirSync(image.cwd, { recursive: true }), [".priorwork"], "A service kept a file.");
for (const { output } of running) {
  assert.doesNotMatch(output, /"level":"(warn|error)"/);
  const { NEXTAUTH_SECRET = "", PRIORWORK_AUDIT_KEY = "" } = services.web.environment;
  for (const secret of [APP_PASSWORD, NEXTAUTH_SECRET, PRIORWORK_AUDIT_KEY, ANALYST.password])
    assert(!output.includes(secret));
}

await step("Stop Postgres, see each health check fail, and stop the services", async () => {
  await postgres.stop();
  assert.deepEqual(
    running.map((one) => one.isHealthy()),
    [false, false, false],
  );
  await Promise.all(running.map((one) => one.stop()));
});
