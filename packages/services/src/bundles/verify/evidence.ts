import { countOf } from "@priorwork/data/steps";
import type { Derivation, UsedFile } from "@priorwork/domain/harmonization";
import {
  eventsOf,
  type Finding,
  type Item,
  type ItemOf,
  itemsOf,
  type Member,
  type TrailEvent,
} from "@priorwork/report/bundle";
import type { TargetDefinition } from "@priorwork/domain/records";
import type { ComputedRun } from "@priorwork/domain/runs";
import { ENGINE_VERSION } from "@priorwork/stats/schema";
import type { VersionContent } from "../../analyses/version-content";
import type { CutContent } from "../../cuts/read-cuts";
import type { HarmonizationContent } from "../../sources/read-sources";
import { unpack } from "../../use-case/stored-json";

/** With an `engine`, it is no fault in the bundle: that engine made it, and this one does not give it again. */
export type Observation = Finding & { engine?: string };
type Remark = string | Omit<Observation, "member">;

/** `summary` says what was checked, and `notes` what could not be. `uncomputed` counts the results among that. */
export type Checked = { summary: string; findings: Observation[]; notes?: string[]; uncomputed?: number };

type Contents = {
  target: TargetDefinition;
  harmonization: HarmonizationContent;
  version: VersionContent;
  result: ComputedRun & { salt: string };
  cut: CutContent;
};

export type Evidence = { events: TrailEvent[]; items: Item[]; members: Map<string, Omit<Member, "place">> };

/** What a member claims to be. Only the checks show whether it is. */
export function contentOf<Kind extends keyof Contents>(
  { members }: Pick<Evidence, "members">,
  { path }: { kind: Kind; path: string },
): Contents[Kind] {
  return unpack(new TextDecoder().decode(members.get(path)?.bytes));
}

export const findVersion = (
  { items }: Evidence,
  { targetId, version }: { targetId: string; version: number },
) => itemsOf(items, "version").find(({ event }) => event.targetId === targetId && event.version === version);

export const MALFORMED = "It cannot be checked: it, or a member that it rests on, is missing or malformed.";

/** A forger can put anything in a member, so a check that fails to run is a finding too. */
export async function checkEach<Subject extends { path: string }>(
  subjects: Subject[],
  check: (subject: Subject) => Iterable<Remark> | Promise<Iterable<Remark>>,
): Promise<Observation[]> {
  const findings: Observation[] = [];
  for (const subject of subjects) {
    const member = subject.path;
    try {
      for (const remark of await check(subject))
        findings.push({ member, ...(typeof remark === "string" ? { message: remark } : remark) });
    } catch {
      findings.push({ member, message: MALFORMED });
    }
  }
  return findings;
}

/**
 * What `derive` finds wrong with something that `engine` made. This engine must give its own work again. Another's
 * may have been corrected since, or may be a forgery that claims to be older, and nothing here can tell which.
 */
export async function deriveAgain(
  engine: string | undefined,
  derive: () => Promise<string[]>,
): Promise<Remark[]> {
  if (engine === ENGINE_VERSION || !/^\d+\.\d+\.\d+$/.test(engine ?? "")) return derive();
  const messages = await derive().catch(() => ["This release cannot derive it again."]);
  return messages.map((message) => ({ message, engine }));
}

/** How a harmonization's figures, or a cut's for each target, came from files. */
function derivationsIn(
  evidence: Pick<Evidence, "members">,
  item: ItemOf<"harmonization" | "cut">,
): Derivation[] {
  const made =
    item.kind === "cut" ? Object.values(contentOf(evidence, item).outcomes) : [contentOf(evidence, item)];
  return made.flatMap(({ records }) => records ?? []);
}

/** The files that harmonizations and open cuts rest on, unless they were purged. */
export function pinnedFiles(evidence: Evidence): UsedFile[] {
  const purged = new Set(eventsOf(evidence.events, "file.purged").map(({ fileId }) => fileId));
  const files = itemsOf(evidence.items, "harmonization", "cut")
    .filter(({ path, hash }) => evidence.members.get(path)?.hash === hash)
    .flatMap((item) => derivationsIn(evidence, item).flatMap((records) => records.files));
  return [...new Map(files.map((file) => [file.id, file])).values()].filter(({ id }) => !purged.has(id));
}

export const countItems = (items: Item[], kind: Item["kind"], noun: string) =>
  countOf(itemsOf(items, kind).length, noun);
