// Scripts are run for real by whichever of rjags and RBesT the Rscript on PATH, or in RSCRIPT, can load.
// Those named in REQUIRED_R_PACKAGES must be there.
import { spawnSync } from "node:child_process";

const runR = (input: string, cwd?: string) =>
  spawnSync(process.env.RSCRIPT ?? "Rscript", ["-"], { input, cwd, encoding: "utf8" });

export const has = (name: string): boolean =>
  process.env.REQUIRED_R_PACKAGES?.includes(name) || runR(`library(${name})`).status === 0;

/** Shorter chains have larger Monte Carlo errors, which a script allows for. ALL_R_SCRIPTS keeps them whole. */
export const shortened = (script: string, iterations: number): string =>
  process.env.ALL_R_SCRIPTS ? script : script.replace(/^iterations <- \d+/m, `iterations <- ${iterations}`);

/** The first few cases, or with ALL_R_SCRIPTS every one. */
export const chosen = <Case>(cases: Case[], few: number): Case[] =>
  process.env.ALL_R_SCRIPTS ? cases : cases.slice(0, few);

export function verdictOf(script: string, folder?: string) {
  const { stdout, stderr } = runR(script, folder);
  const [, agreeing, all] = /(\d+) of (\d+) figures agree/.exec(stdout) ?? [];
  return { agreeing: Number(agreeing), all: Number(all), printed: stdout + stderr };
}
