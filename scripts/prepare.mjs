// Installs the dependencies and builds the packages named as arguments, or all of them. Needs only Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager, engines } = JSON.parse(readFileSync("package.json", "utf8"));

const oldest = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Priorwork needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** Runs a command with the pinned pnpm on its PATH. Once npm has cached pnpm, this needs no network. */
function step(title, command) {
  console.log(title);
  const { status } = spawnSync(`npx --yes --prefer-offline --package ${packageManager} -- ${command}`, {
    shell: true,
    stdio: ["ignore", "inherit", "inherit"],
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

const filters = process.argv.slice(2).map((name) => `--filter=@priorwork/${name}`);
step("Checking the dependencies", "pnpm install --frozen-lockfile");
step("Building what has changed", `turbo run build --output-logs=new-only ${filters.join(" ")}`);
