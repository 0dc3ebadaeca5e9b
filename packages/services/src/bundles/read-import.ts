// An imported record is read straight from its zip file. Nothing in it ever enters a project's tables.
import type { Transaction } from "@priorwork/db";
import { type Place, unpackMember } from "@priorwork/report/bundle";
import { readRange } from "../files/chunks";
import { type AccountScope, found, type Guard, signedIn, unpack } from "../use-case";
import type { Verification } from "./verify";
import type { RecordOutline } from "./verify/outline";

export type ImportContent = Pick<Verification, "checks" | "notes"> & {
  fingerprint: string;
  record: RecordOutline;
  places: Record<string, Place>;
};

async function findImport({ tx, actor }: AccountScope, id: string) {
  const where = { id, readers: { some: { userId: actor.id } } };
  const { content, ...row } = found(await tx.importedBundle.findFirst({ where }), "imported record");
  return { ...row, ...unpack<ImportContent>(content), isImporter: row.importerId === actor.id };
}

export type ImportScope = AccountScope & { imported: Awaited<ReturnType<typeof findImport>> };

/** To anyone else, administrators included, the record does not exist. */
export const reader: Guard<{ importId: string }, ImportScope> = {
  chain: signedIn.chain,
  async admit(scope, input) {
    const admitted = await signedIn.admit(scope, input);
    return { ...admitted, imported: await findImport(admitted, input.importId) };
  },
};

export async function readMember(tx: Transaction, { id, places }: ImportScope["imported"], path: string) {
  const place = found(Object.hasOwn(places, path) ? places[path] : undefined, "member");
  return found(await unpackMember(await readRange(tx, id, place.start, place.length), place), "member");
}
