#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../../package.json";
import type { RestoreFlags } from "./backup";
import { BACKUP_HELP, RESTORE_HELP } from "./backup/help";
import type { DesignFlags } from "./design";
import { READ_FLAGS, toFlag } from "./inspect/flags";
import { MIGRATE_HELP, SETTINGS_HELP, WORKER_HELP } from "./serve/settings-help";

const REFUSED = 2;
const MOST_THREADS = 256;

function threadCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_THREADS) return count;
  throw new InvalidArgumentError(`Must be a whole number from 1 to ${MOST_THREADS}.`);
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const program = new Command("priorwork")
  .description(description)
  .version(version, "-V, --version", "print the version")
  .showHelpAfterError("Add --help for usage.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : REFUSED));

program
  .command("run")
  .description("fit each analysis file")
  .argument("<files...>", "analyses in JSON")
  .option("--json", "print one line of JSON for each file", false)
  .option(
    "--curves",
    "add densities, shrunken studies and the amount borrowed at each outcome to the JSON",
    false,
  )
  .action(async (files: string[], { json, curves }: { json: boolean; curves: boolean }) => {
    const { run } = await import("./run");
    process.exitCode = await run(files, { json, curves });
  });

program
  .command("design")
  .description("compute each design's probability of success, and answer its questions")
  .argument("<files...>", "designs in JSON")
  .option("--json", "print one line of JSON for each file", false)
  .option("--compare", "add the same trial without borrowing to the JSON", false)
  .option("--curves", "add that, the type I error and power against drift, and the decision boundary", false)
  .option("--estimation", "add those, and bias, mean squared error, coverage and interval width", false)
  .option(
    "--threads <count>",
    "simulate time-to-event trials on this many (default: one a core)",
    threadCount,
  )
  .action(async (files: string[], flags: DesignFlags) => {
    const { design } = await import("./design");
    process.exitCode = await design(files, flags);
  });

program
  .command("script")
  .description("print an R script that fits an analysis with RBesT or JAGS, and compares the figures")
  .argument("<file>", "an analysis in JSON")
  .option("--data <folder>", "write the participants' rows that a regression's script reads")
  .action(async (file: string, { data }: { data?: string }) => {
    process.exitCode = await (await import("./script")).script(file, data);
  });

const mixture = program.command("mixture").description("exchange a prior with RBesT");
mixture
  .command("import")
  .description("print an analysis whose given prior is this mixture")
  .argument("<file>", "JSON from RBesT's write_mix_json")
  .action(async (file: string) => {
    process.exitCode = await (await import("./run/mixture")).importMixture(file);
  });
mixture
  .command("export")
  .description("print an analysis's prior as JSON for RBesT's read_mix_json")
  .argument("<file>", "an analysis in JSON")
  .action(async (file: string) => {
    process.exitCode = await (await import("./run/mixture")).exportMixture(file);
  });

const inspectCommand = program
  .command("inspect")
  .description("show how a data file is read")
  .argument("<file>", "CSV, Excel, SAS XPORT, sas7bdat or Dataset-JSON")
  .option("--json", "print the columns and every row as one line of JSON")
  .action(async (file: string, { json, ...flags }: Record<string, string>) => {
    const { inspect } = await import("./inspect");
    process.exitCode = await inspect(file, flags, json !== undefined);
  });
for (const [option, [argument, help]] of Object.entries(READ_FLAGS))
  inspectCommand.option(`${toFlag(option)} ${argument}`, help);

program
  .command("harmonize")
  .description("apply a harmonization to a data file; exits with 1 if it is paused")
  .argument("<file>", "a harmonization in JSON")
  .option("--json", "print the result as one line of JSON", false)
  .action(async (file: string, options: { json: boolean }) => {
    const { harmonizeFile } = await import("./harmonize");
    process.exitCode = harmonizeFile(file, options);
  });

program
  .command("verify")
  .description(
    "check a bundle and compute its results again; exits with 1 on a fault, 3 if only another engine's figures differ, and 4 if some results could not be computed again",
  )
  .argument("<bundle>", "a zip file that a workspace exported")
  .option("--key <fingerprint>", "fail unless this key signed it")
  .option("--json", "print the findings as one line of JSON", false)
  .action(async (file: string, options: { json: boolean; key?: string }) => {
    process.exitCode = await (await import("./verify")).verify(file, options);
  });

program
  .command("serve")
  .description("start the workspace")
  .addOption(new Option("--dev", "compile pages as their source changes").default(false).hideHelp())
  .addHelpText("after", SETTINGS_HELP)
  .action(async (options: { dev: boolean }) => {
    const { serve } = await import("./serve");
    // Next leaves timers behind that would keep the process alive.
    process.exit(await serve(options));
  });

program
  .command("backup")
  .description("write the whole workspace to a new file, while it serves or not")
  .argument("<file>", "such as priorwork.backup")
  .addHelpText("after", BACKUP_HELP)
  .action(async (file: string) => {
    process.exit(await (await import("./backup")).backup(file));
  });

program
  .command("restore")
  .description("check a backup, and load it into a new data folder or an empty database")
  .argument("<file>", "a file that `priorwork backup` wrote")
  .option("--check", "only check the file and its audit trails")
  .option("--rewind", "go on although this server has signed events that the backup lacks")
  .option("--allow-broken", "go on although an audit trail in the backup is broken")
  .addHelpText("after", RESTORE_HELP)
  .action(async (file: string, flags: RestoreFlags) => {
    process.exit(await (await import("./backup")).restoreFile(file, flags));
  });

program
  .command("demo")
  .description("start a throw-away workspace on this machine, with the example and an account for each role")
  .action(async () => {
    const { demo } = await import("./demo");
    process.exit(await demo());
  });

program
  .command("worker")
  .description("take the workspace's jobs, apart from its web server")
  .addHelpText("after", WORKER_HELP)
  .action(async () => {
    const { work } = await import("./worker");
    // Under `serve`, the channel to it would keep the process alive.
    process.exit(await work());
  });

program
  .command("migrate")
  .description("bring a Postgres server up to this build, and grant the application's role its privileges")
  .addHelpText("after", MIGRATE_HELP)
  .action(async () => {
    process.exitCode = await (await import("./migrate")).migrate();
  });

await program.parseAsync();
