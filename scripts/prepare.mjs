// Installs the dependencies and builds the packages named as arguments, or all of them. Needs only Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { packageManager, engines } = JSON.parse(readFileSync("package.json", "utf8"));

const oldest = engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Priorwork needs Node ${oldest} or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const filters = process.argv.slice(2).map((name) => ` --filter=@priorwork/${name}`);
const steps = `pnpm install --frozen-lockfile && turbo run build --output-logs=new-only${filters.join("")}`;

console.log("Installing and building whatever has changed. The first time, this takes a minute or two.");
// npx puts the pinned pnpm on the PATH, and needs no network once it has cached it.
const { status } = spawnSync(`npx --yes --prefer-offline --package ${packageManager} --call "${steps}"`, {
  shell: true,
  stdio: ["ignore", "inherit", "inherit"],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_update_notifier: "false" },
});
process.exitCode = status ?? 1;
