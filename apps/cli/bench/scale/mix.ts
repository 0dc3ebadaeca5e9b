// What the users of the load benchmark do.
import { setTimeout as sleep } from "node:timers/promises";
import { pollDelay } from "@priorwork/domain/records";
import { records } from "@priorwork/services/testing";
import { PROJECT, TARGET } from "./screens";
import { EDITOR, type Tab } from "./tab";

export type Visitor = { tab: Tab; random: () => number };

/** One of these, each as often as its weight says. */
export function pick<Option>(options: [weight: number, Option][], random: () => number): Option {
  let left = random() * options.reduce((sum, [weight]) => sum + weight, 0);
  return options.find(([weight]) => (left -= weight) < 0)![1];
}

const VERSION = `${TARGET}/analysis/versions/[number]`;
const SOURCE = `${TARGET}/evidence/[sourceId]`;

export const SCREENS: [number, string][] = [
  [10, "/"],
  [15, PROJECT],
  [12, `${TARGET}/evidence`],
  [6, SOURCE],
  [12, EDITOR],
  [8, VERSION],
  [4, `${TARGET}/design`],
  [6, `${TARGET}/sensitivity`],
  [4, `${TARGET}/compare`],
  [3, `${TARGET}/data`],
  [3, `${TARGET}/review`],
  [6, `${TARGET}/review/[number]`],
  [3, `${TARGET}/report`],
  [5, `${PROJECT}/discussion`],
  [1, `${PROJECT}/members`],
  [2, `${PROJECT}/audit`],
];

const navigate = ({ tab, random }: Visitor) => tab.go(pick(SCREENS, random));
const load = ({ tab, random }: Visitor) => tab.load(pick(SCREENS, random));

/** Whoever is elsewhere goes to the editor first. */
async function autosave({ tab, random }: Visitor) {
  if (tab.page !== EDITOR) await tab.go(EDITOR);
  const patch = { informativeWeight: (0.55 + 0.3 * random()).toFixed(4) };
  return tab.mutate("analysis.saveDraft", { ...tab.at, patch });
}

/** Asks as a page does, until the job has ended. */
async function awaitJob(tab: Tab, ask: () => Promise<{ state: string; message: string } | undefined>) {
  for (let asked = 0; ; await sleep(pollDelay(asked++))) {
    const { state, message } = (await ask()) ?? {};
    if (state === "failed") await tab.meter("read", "a job", () => Promise.reject(new Error(message)));
    if (state !== "queued" && state !== "running") return;
  }
}

async function saveVersion(visitor: Visitor) {
  const { tab } = visitor;
  const { fields } = (await autosave(visitor)) ?? {};
  const input = { ...tab.at, fields, note: "Another weight", cutId: tab.names.cutId };
  const { number, runId } = (await tab.mutate("analysis.saveVersion", input)) ?? {};
  if (!runId) return;
  tab.names.number = number;
  await tab.go(VERSION);
  void tab.refresh();
  await awaitJob(tab, () => tab.query("runs.status", { ...tab.at, runId }));
  await tab.refresh();
}

/** Opens a field's threads, and replies to the last or starts one. */
async function comment({ tab, random }: Visitor) {
  if (!tab.page.startsWith(TARGET)) await tab.go(EDITOR);
  const subject = { ...tab.at, subject: "field", subjectKey: "informativeWeight" };
  const { threads = [] } = (await tab.query("threads.on", subject)) ?? {};
  const body = "Is this weight the one that the adviser saw?";
  await (random() < 1 / 3
    ? tab.mutate("threads.start", { ...subject, body })
    : tab.mutate("threads.reply", { ...tab.at, threadId: threads.at(-1)?.id, body }));
  await tab.query("threads.on", subject);
}

/** A synthetic file of 2,000 participants, which a worker then reads. */
async function upload({ tab, random }: Visitor) {
  const { projectId } = tab.at;
  await tab.go(SOURCE);
  const file = records(`S${random().toFixed(8).slice(2)}-`, "ARM,AGE,SEX,DAYS,RESPONSE", [
    [500, "Placebo,41,F,42,Y"],
    [1500, "Placebo,52,M,42,N"],
  ]);
  const owner = { sourceId: String(tab.names.sourceId) };
  const { fileId } =
    (await tab.meter("write", "upload", () => tab.user.upload(projectId, owner, "records.csv", file))) ?? {};
  if (fileId) await awaitJob(tab, async () => (await tab.query("files.get", { projectId, fileId }))?.job);
}

type Mix = [number, (visitor: Visitor) => Promise<unknown>][];

const EDITING: Mix = [
  [42, navigate],
  [8, load],
  [42, autosave],
  [4, comment],
  [3, saveVersion],
  [1, upload],
];

/** In percent of each role's actions. */
export const MIXES = {
  lead: EDITING,
  analyst: EDITING,
  reviewer: [
    [80, navigate],
    [12, load],
    [8, comment],
  ],
  viewer: [
    [88, navigate],
    [12, load],
  ],
} satisfies Record<string, Mix>;

export const TEAM = ["lead", "analyst", "analyst", "reviewer", "viewer"] as const;
