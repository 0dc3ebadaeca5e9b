import type { Database } from "@priorwork/db";
import { type AuditEvent, describeEvent, parseEvent } from "@priorwork/domain/audit";
import { readHeads } from "../src/audit/heads";
import { hashOfLink, type Link } from "../src/proof";
import { pack } from "../src/use-case";

export type Entry = { chain: string; event: AuditEvent; actor: { id: string; name: string } };

/** Appends in one statement what `appendEvent` would one by one. Nothing else may be writing to these chains. */
export async function appendInBulk(db: Database, entries: Entry[]): Promise<void> {
  const chains = [...new Set(entries.map(({ chain }) => chain))];
  const heads = new Map((await readHeads(db, chains)).map((head) => [head.chain, head]));
  const createdAt = new Date().toISOString();
  const links = entries.map(({ chain, event, actor }): Link => {
    const last = heads.get(chain);
    const unhashed = {
      chain,
      sequence: (last?.sequence ?? 0) + 1,
      type: event.type,
      content: pack(parseEvent(event)).content,
      sentence: describeEvent(event, actor.name),
      actorId: actor.id,
      actorName: actor.name,
      createdAt,
      previousHash: last?.hash ?? null,
    };
    const link = { ...unhashed, hash: hashOfLink(unhashed) };
    heads.set(chain, link);
    return link;
  });
  await db.$executeRaw`
    INSERT INTO "AuditEvent" SELECT * FROM json_populate_recordset(NULL::"AuditEvent", ${JSON.stringify(links)}::json)`;
}
