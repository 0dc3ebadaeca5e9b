// npm's `prepare`: builds everything and stages it in dist/, for `npm pack` and for an install from a git address.
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";

const { npm_command: command, npm_config_local_prefix: project, npm_config_user_agent: agent } = process.env;

// `prepare` also follows every install in the checkout itself, which needs none of this.
const isForAnotherProject = agent?.startsWith("npm/") && realpathSync(project) !== process.cwd();
if (command === "pack" || command === "publish" || isForAnotherProject) {
  // The options of the npm that called must not reach the one that fetches pnpm.
  const env = {
    ...process.env,
    npm_config_dry_run: "false",
    npm_config_global: "false",
    npm_config_json: "false",
  };
  // Standard output is left to `npm pack --json`.
  const run = (...words) => execFileSync(process.execPath, words, { env, stdio: ["ignore", 2, 2] });
  run("scripts/prepare.mjs");
  run("--import", "tsx", "apps/cli/pack/stage.ts");
}
