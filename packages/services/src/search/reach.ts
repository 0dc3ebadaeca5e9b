import { folded, type TargetDefinition } from "@priorwork/domain/records";
import { readMine } from "../projects/read-mine";
import { type AccountScope, unpack } from "../use-case";

/** So many projects are looked inside, which bounds the work however many a person has. */
export const MOST_SEARCHED = 100;

type Row = { targetId: string; projectId: string; content: string; versions: number };

/**
 * The actor's projects, and the targets of those that a search looks inside: the open one, then those whose name
 * holds the most of the words, then the most recently active.
 */
export async function readReach(scope: AccountScope, words: string[], openId?: string) {
  const mine = await readMine(scope);
  const ranked = mine.map((project) => {
    const text = folded(`${project.name} ${project.registryNumber}`);
    const named = words.filter((word) => text.includes(word)).length;
    return { project, claim: project.id === openId ? words.length + 1 : named };
  });
  const searched = ranked
    .toSorted((a, b) => b.claim - a.claim)
    .slice(0, MOST_SEARCHED)
    .map(({ project }) => project);
  const ids = searched.map(({ id }) => id);
  const rows = await scope.tx.$queryRaw<Row[]>`
    SELECT t.id AS "targetId", t."projectId",
      (SELECT content FROM "TargetRevision" WHERE "targetId" = t.id ORDER BY number DESC LIMIT 1) AS content,
      coalesce((SELECT max(number) FROM "Version" WHERE "targetId" = t.id), 0) AS versions
    FROM unnest(${ids}::text[]) WITH ORDINALITY AS p (id, place) JOIN "Target" t ON t."projectId" = p.id
    ORDER BY p.place, t.rank`;
  const names = new Map(searched.map(({ id, name }) => [id, name]));
  const targets = rows.map(({ content, ...target }) => {
    const { name, outcome, endpoint } = unpack<TargetDefinition>(content);
    return { ...target, name, outcome, endpoint, project: names.get(target.projectId) ?? "" };
  });
  return { mine, searched, targets, isPartial: mine.length > searched.length };
}

export type Reach = Awaited<ReturnType<typeof readReach>>;
