import { UNPROVABLE } from "@priorwork/domain/bundles";
import type { UsedFile } from "@priorwork/domain/harmonization";
import { capitalize } from "@priorwork/domain/wording";
import { cutsOf, type Item, itemsOf, pathOfFile, projectOf, type TrailEvent } from "./contents";
import { PATHS } from "./manifest";

type Described = {
  events: TrailEvent[];
  items: Item[];
  files: UsedFile[];
  /** Which plans could not be written, and why. */
  lacking: string[];
  fingerprint: string;
};

const WIDTH = 100;
const LINE = new RegExp(`\\S.{0,${WIDTH - 1}}(?= |$)|\\S+`, "g");

/** A name stays on its line, whatever it holds. */
const wrapped = (text: string, indent = "") =>
  (text.replace(/[\s\p{Cc}]+/gu, " ").match(LINE) ?? []).join(`\n${indent}`);

const section = (title: string, ...parts: string[]) =>
  parts.some(Boolean) ? [`${title}\n${"-".repeat(title.length)}`, ...parts.filter(Boolean)].join("\n\n") : [];

const listed = (members: Pick<Item, "path" | "title">[]) =>
  members.map(({ path, title }) => `${path}\n    ${wrapped(capitalize(title), "    ")}`).join("\n");

const bullets = (lines: string[]) => lines.map((line) => `- ${wrapped(line, "  ")}`).join("\n");

const COMMON = [
  {
    path: PATHS.trail,
    title: "everything that was done, in a chain of hashes, with the server's checkpoint",
  },
  { path: PATHS.labels, title: "whether each version and result is prespecified or post hoc" },
  { path: PATHS.signatures, title: "who signed what, when, and with what meaning" },
  { path: PATHS.manifest, title: "the SHA-256 of every other member, and the server's public key" },
  { path: PATHS.signature, title: "the server's Ed25519 signature of the manifest" },
];

/** For someone who opens the zip file and has never seen Priorwork. */
export function readmeOf({ events, items, files, lacking, fingerprint }: Described): string {
  const documents: Item[] = itemsOf(items, "signedCopy", "draftPlan", "outsidePlan");
  const records = items.filter((item) => !documents.includes(item));
  const exported = events.at(-1);
  const sealed = cutsOf(events).filter((cut) => cut.sealed);
  return `${[
    wrapped(projectOf(events).name),
    wrapped(
      `This is the record of a clinical trial's Bayesian analysis, as ${exported?.by} exported it from Priorwork at ${exported?.at}: ` +
        "the plan, every version of it, the evidence that it borrows from, the results, the signatures and the audit trail.",
    ),
    section(
      "To read",
      listed(documents),
      bullets(lacking),
      itemsOf(items, "signedCopy").length > 0
        ? wrapped(
            "Each signature or withdrawal makes a new copy of a document. The last in a folder shows them all.",
          )
        : "",
    ),
    section(
      "To verify",
      wrapped(
        "This needs no server. It checks every hash and signature, derives the labels again, and computes every result again:",
      ),
      "    priorwork verify BUNDLE.zip --key FINGERPRINT",
      wrapped(
        "Ask the operator of the server for its key's fingerprint, since a forger could change this file too. It says:",
      ),
      `    ${fingerprint}`,
      "Even then, a bundle cannot prove:",
      bullets(UNPROVABLE),
    ),
    section(
      "Participants' data",
      bullets([
        files.length > 0
          ? "This bundle holds files with a row for each participant, in files/. Keep it as you would keep them."
          : "Files with a row for each participant are left out. Their names and hashes are in the harmonizations.",
        "Harmonizations are as they were recorded. A step that leaves out a participant by name spells out the identifier, and a count can be as small as one. The team's own words are unchanged too.",
        ...sealed.map(
          ({ name }) => `The data cut “${name}” is sealed. Its outcomes, files and results are left out.`,
        ),
      ]),
      listed(files.map((file) => ({ path: pathOfFile(file), title: `uploaded as “${file.name}”` }))),
    ),
    section("The record", listed([...COMMON, ...records.toSorted(byPath)])),
  ]
    .flat()
    .join("\n\n")}\n`;
}

const byPath = (a: Item, b: Item) => a.path.localeCompare(b.path, "en", { numeric: true });
