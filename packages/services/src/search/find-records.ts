// What is too plentiful to read and then match: the database matches it, within the actor's reach.
import { Prisma, type Thread } from "@priorwork/db";
import { folded } from "@priorwork/domain/records";
import { withCurrentNames } from "../discussion/subject-names";
import type { AccountScope } from "../use-case";
import { type Hit, joined, MOST_OF_A_KIND } from "./hit";
import type { Reach } from "./reach";

/** As `folded` does. */
const fold = (text: Prisma.Sql) =>
  Prisma.sql`lower(regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g'))`;

/** Every word is in a row's `own` text or that `around` it, and at least one in its own. */
const isMatch = (words: string[]) => Prisma.sql`(
  SELECT bool_and(strpos(own, word) + strpos(around, word) > 0) AND bool_or(strpos(own, word) > 0)
  FROM unnest(${words}::text[]) AS word)`;

const listed = (targets: Reach["targets"]) => Prisma.sql`
  unnest(
    ${targets.map(({ targetId }) => targetId)}::text[],
    ${targets.map(({ name, project }) => folded(`${name} ${project}`))}::text[]
  ) WITH ORDINALITY AS t (id, around, place)`;

type Row = { place: number; key: string; name: string; remark: string };

/** Each source is looked at under its project's first target. */
export async function findSources({ tx }: AccountScope, words: string[], { targets }: Reach): Promise<Hit[]> {
  const firsts = targets.filter(({ projectId }, index) => targets[index - 1]?.projectId !== projectId);
  const rows = await tx.$queryRaw<Row[]>`
    SELECT place::int, s.id AS key, s.name, s."registryNumber" AS remark
    FROM unnest(${firsts.map(({ projectId }) => projectId)}::text[], ${firsts.map(({ project }) => folded(project))}::text[])
      WITH ORDINALITY AS p (id, around, place)
    JOIN "Source" s ON s."projectId" = p.id,
    LATERAL (SELECT ${fold(Prisma.sql`concat_ws(' ', s.name, s."registryNumber", s.citation)`)} AS own OFFSET 0) AS text
    WHERE ${isMatch(words)}
    ORDER BY place, s."createdAt", s.name LIMIT ${MOST_OF_A_KIND}`;
  return rows.map(({ place, key, name, remark }) => {
    const { projectId, targetId, project } = firsts[place - 1]!;
    return { title: name, detail: joined(project, remark), projectId, targetId, page: `evidence/${key}` };
  });
}

export async function findVersions(
  { tx }: AccountScope,
  words: string[],
  { targets }: Reach,
): Promise<Hit[]> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT place::int, v.number::text AS key, 'Version ' || v.number AS name, left(v.note, 200) AS remark
    FROM ${listed(targets)}
    JOIN "Version" v ON v."targetId" = t.id,
    LATERAL (SELECT ${fold(Prisma.sql`concat('version ', v.number, ' v', v.number, ' ', v.note)`)} AS own OFFSET 0) AS text
    WHERE ${isMatch(words)}
    ORDER BY place, ARRAY[v.number::text, 'v' || v.number] && ${words}::text[] DESC, v.number DESC
    LIMIT ${MOST_OF_A_KIND}`;
  return rows.map(({ place, key, name: title, remark }) => {
    const { projectId, targetId, name, project } = targets[place - 1]!;
    return {
      title,
      detail: joined(name, project, remark),
      projectId,
      targetId,
      page: `analysis/versions/${key}`,
    };
  });
}

type ThreadRow = Pick<Thread, "id" | "projectId" | "targetId" | "subject" | "subjectKey" | "subjectName"> & {
  place: number;
  remark: string;
};

/** By what their comments say now, and not by a text that was edited away. Open ones come first. */
export async function findThreads(scope: AccountScope, words: string[], { targets }: Reach): Promise<Hit[]> {
  const rows = await scope.tx.$queryRaw<ThreadRow[]>`
    SELECT place::int, h.id, h."projectId", h."targetId", h.subject::text, h."subjectKey", h."subjectName", remark
    FROM ${listed(targets)} JOIN "Thread" h ON h."targetId" = t.id,
    LATERAL (
      SELECT left(body, 200) AS remark FROM "Comment" c, LATERAL (SELECT ${fold(Prisma.sql`body`)} AS own OFFSET 0) AS text
      WHERE c."threadId" = h.id AND NOT EXISTS (SELECT FROM "Comment" WHERE "replacesId" = c.id) AND ${isMatch(words)}
      ORDER BY c."createdAt" LIMIT 1
    ) AS comment
    ORDER BY place, h."resolvedAt" IS NOT NULL, h."createdAt" DESC LIMIT ${MOST_OF_A_KIND}`;
  if (rows.length === 0) return [];
  return (await withCurrentNames(scope, rows)).map(({ place, id, projectId, subjectName, remark }) => ({
    title: subjectName,
    detail: joined(targets[place - 1]!.project, remark),
    projectId,
    page: `discussion/${id}`,
  }));
}
