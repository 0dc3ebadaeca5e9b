import type { Database } from "@priorwork/db";
import type { Item } from "@priorwork/report/bundle";
import { conflict } from "../use-case";

type Stored = { hash: string } & ({ content: string } | { bytes: Uint8Array });

/** `openRevisionIds` are from `readCuts`, so the seal holds even if the trail were to name a sealed cut. */
type Reach = { projectId: string; openRevisionIds: string[] };

async function* readStored(db: Database, { projectId, openRevisionIds }: Reach): AsyncGenerator<Stored[]> {
  const target = { projectId };
  const version = { analysis: { target } };
  const open = { in: openRevisionIds };
  const [select, bytes] = [
    { hash: true, content: true },
    { hash: true, bytes: true },
  ] as const;
  yield db.targetRevision.findMany({ where: { target }, select });
  yield db.harmonization.findMany({ where: { target }, select });
  yield db.baselineRevision.findMany({ where: { projectId }, select });
  yield db.version.findMany({ where: version, select });
  yield db.cutRevision.findMany({ where: { id: open }, select });
  yield db.run.findMany({
    where: { version, OR: [{ cutRevisionId: null }, { cutRevisionId: open }] },
    select,
  });
  yield db.signedDocument.findMany({ where: { version }, select });
  yield db.documentFile.findMany({ where: { signature: { document: { version } } }, select: bytes });
  yield db.outsidePlan.findMany({ where: { version }, select: bytes });
}

/** By path, each item byte for byte. None of them can change, so they need no transaction. */
export async function readMembers(db: Database, reach: Reach, items: Item[], made: Stored[]) {
  const byHash = new Map(made.map((row) => [row.hash, row]));
  for await (const rows of readStored(db, reach)) for (const row of rows) byHash.set(row.hash, row);
  return new Map(
    items.map(({ path, hash, title }): [string, Uint8Array] => {
      const row = byHash.get(hash);
      if (!row)
        throw conflict(`The audit trail records ${title}, but the database no longer has it as recorded.`);
      return [path, "bytes" in row ? row.bytes : Buffer.from(row.content)];
    }),
  );
}
