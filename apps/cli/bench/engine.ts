// Times the built command on many files, beside RBesT where `Rscript` (or the one in RSCRIPT) can load it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { OTHER_WORK } from "./other-work";

const FILES = 300;
const ROUNDS = 3;
const LEAST_RATIO = 300;

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const COMMAND = here("../dist/priorwork.js");
const folder = mkdtempSync(join(tmpdir(), "priorwork-bench-"));
// On one core the compiler's and the collector's threads count too.
const PIN = process.platform === "linux" ? ["taskset", "--cpu-list", "0"] : [];

function save(name: string, content: object) {
  const file = join(folder, `${name.replace(/\W+/g, "-")}.json`);
  writeFileSync(file, JSON.stringify(content));
  return { name, file, subcommand: "design" in content ? "design" : "run" };
}
type Saved = ReturnType<typeof save>;

/** The median milliseconds of a whole process that is given the file so many times. */
function processTime({ file, subcommand }: Saved, copies: number, flags: string[] = []): number {
  const [program, ...rest] = [...PIN, process.execPath, COMMAND, subcommand, "--json", ...flags];
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(program!, [...rest, ...Array<string>(copies).fill(file)], {
      maxBuffer: 1 << 30,
    });
    if (status !== 0) throw new Error(String(stderr));
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1]!;
}

function timed(saved: Saved, copies: number, flags?: string[]) {
  const [one, many] = [processTime(saved, 1, flags), processTime(saved, copies, flags)];
  return { one, each: (many - one) / (copies - 1), whole: many / copies };
}

const rounded = (value: number) => Number(value.toPrecision(3));

const cases = ["cases", "designs"].flatMap((kind) => {
  const fixtures = here(`../../../packages/stats/fixtures/${kind}`);
  return readdirSync(fixtures)
    .filter((name) => name.startsWith("speed-"))
    .map((name) => save(name.slice(6, -5), JSON.parse(readFileSync(join(fixtures, name), "utf8")).analysis));
});

const peer = spawnSync(
  process.env.RSCRIPT ?? "Rscript",
  [here("rbest.R"), ...cases.map(({ file }) => file)],
  { encoding: "utf8" },
);
const [version, ...seconds] = peer.status === 0 ? peer.stdout.trim().split("\n") : [];
const whyAlone = peer.error?.message ?? peer.stderr.trim();
console.log(
  version ? `The command beside ${version}` : `The command alone, since RBesT did not run: ${whyAlone}`,
);
const rows = cases.map((saved, index) => {
  const { one, each, whole } = timed(saved, FILES);
  const theirs = 1000 * Number(seconds[index]);
  return {
    case: saved.name,
    "one file, ms": rounded(one),
    "each further file, ms": rounded(each),
    ...(version && {
      "RBesT, ms": rounded(theirs),
      ratio: rounded(theirs / each),
      "with start-up": rounded(theirs / whole),
    }),
  };
});
console.table(rows);

console.log("Other work, on synthetic data");
console.table(
  OTHER_WORK.map(({ name, content, copies = 40, flags }) => ({
    case: name,
    "each further file, ms": rounded(timed(save(name, content), copies, flags).each),
  })),
);
rmSync(folder, { recursive: true });
if (rows.some(({ ratio = Infinity }) => ratio < LEAST_RATIO)) {
  console.error(`A case is less than ${LEAST_RATIO} times as fast as in RBesT.`);
  process.exitCode = 1;
}
