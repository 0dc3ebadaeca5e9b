import { type AuditEvent as Row, type Database, Prisma } from "@priorwork/db";
import { type TrailFilter, trailFilter, typesOfKind } from "@priorwork/domain/audit";
import { z } from "zod";
import { DAY, later } from "../use-case";
import { toLink } from "./read-links";
import { noInput, onTrail } from "./trail";

const { sql, join } = Prisma;

/** In the sentence, or among the values of the content. The plain test of the content spares most rows the costly one. */
function holds(word: string) {
  const anywhere = (text: string) => `%${text.replace(/[\\%_]/g, "\\$&")}%`;
  const stored = anywhere(JSON.stringify(word).slice(1, -1));
  return sql`(sentence ILIKE ${anywhere(word)} OR
    (content ILIKE ${stored} AND regexp_replace(content, '"[A-Za-z]+":', '', 'g') ILIKE ${stored}))`;
}

function conditionsOf({ person, kind, target, from, to }: TrailFilter) {
  return [
    person && sql`"actorId" = ${person}`,
    kind && sql`type IN (${join(typesOfKind(kind))})`,
    // The same expression as in its index. A column of its own would lie outside the event's hash.
    target && sql`substring(content FROM '"targetId":"([^"]*)"') = ${target}`,
    from && sql`"createdAt" >= ${new Date(from)}`,
    to && sql`"createdAt" < ${later(new Date(to), DAY)}`,
  ].filter((condition) => condition instanceof Prisma.Sql);
}

/** Words have no index. One page looks for them in this many events, and the next goes on from there. */
const MOST_SEARCHED = 10_000;

const page = trailFilter.extend({
  /** The `nextCursor` of the page before. */
  cursor: z.int32().nullish(),
  limit: z.int().min(1).max(2000).default(50),
});

async function readPage(db: Database, chain: string, { cursor, limit, ...filter }: z.output<typeof page>) {
  const conditions = [sql`chain = ${chain}`, ...conditionsOf(filter)];
  if (cursor) conditions.push(sql`sequence < ${cursor}`);
  const words = filter.text?.match(/\S+/g) ?? [];
  const [edge] =
    words.length === 0
      ? []
      : await db.$queryRaw<{ sequence: number }[]>`
          SELECT sequence FROM "AuditEvent" WHERE ${join(conditions, " AND ")}
          ORDER BY sequence DESC OFFSET ${MOST_SEARCHED} LIMIT 1`;
  if (edge) conditions.push(sql`sequence > ${edge.sequence}`);
  conditions.push(...words.map(holds));
  const rows = await db.$queryRaw<Row[]>`
    SELECT * FROM "AuditEvent" WHERE ${join(conditions, " AND ")} ORDER BY sequence DESC LIMIT ${limit + 1}`;
  const events = rows.slice(0, limit).map(toLink);
  const nextCursor = rows.length > limit ? events.at(-1)?.sequence : edge && edge.sequence + 1;
  return { events, nextCursor: nextCursor ?? null };
}

/** Newest first, and as they are stored, so that a damaged one can still be shown and an export verified. */
export const { project: listProjectEvents, accounts: listAccountEvents } = onTrail(page, readPage);

/** Everyone who appears in the trail, former members too. */
export const { project: listProjectActors, accounts: listAccountActors } = onTrail(
  noInput,
  (db, chain) =>
    db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM "User", LATERAL (
      SELECT FROM "AuditEvent" WHERE chain = ${chain} AND "actorId" = "User".id LIMIT 1
    ) AS acted ORDER BY name`,
);
