import type { Database } from "@priorwork/db";
import { z } from "zod";
import { type Checkpoint, checkChain, checkpointSchema, isAuthentic } from "../proof";
import { conflict, invalidField } from "../use-case";
import { appointedNotary } from "./notary";
import { readCheckpoints, readLinks } from "./read-links";
import { signChain } from "./sign-chains";
import { noInput, onTrail } from "./trail";

const LATEST = 500;

const beforeLatest = async (db: Database, chain: string) =>
  (await db.auditEvent.findFirst({
    where: { chain },
    orderBy: { sequence: "desc" },
    skip: LATEST,
    select: { sequence: true, hash: true },
  })) ?? undefined;

/** A faulty file says nothing about the chain, so it is refused and not counted against it. */
function readKept(text: string, chain: string): Checkpoint {
  let checkpoint: Checkpoint;
  try {
    checkpoint = checkpointSchema.parse(JSON.parse(text));
  } catch {
    throw invalidField("kept", "This file is not a checkpoint.");
  }
  if (!isAuthentic(checkpoint))
    throw invalidField("kept", "This checkpoint was changed after it was signed.");
  if (checkpoint.chain !== chain)
    throw invalidField("kept", "This checkpoint belongs to another audit trail.");
  return checkpoint;
}

/** Against the database's checkpoints, the one that this server remembers, and a file that someone has `kept`. With `latest`, only the last events are checked, which is quick however long the chain. */
export const { project: verifyProjectChain, accounts: verifyAccountChain } = onTrail(
  z
    .object({
      kept: z.string().max(2000, "This file is not a checkpoint.").optional(),
      latest: z.boolean().default(false),
    })
    .prefault({}),
  async (db, chain, input) => {
    const notary = appointedNotary();
    const kept = input.kept === undefined ? undefined : readKept(input.kept, chain);
    const outside = [await notary?.lastSigned(chain), kept].filter((one) => one !== undefined);
    const after = input.latest && !kept ? await beforeLatest(db, chain) : undefined;
    const from = (after?.sequence ?? 0) + 1;
    const checkpoints = [
      ...(await readCheckpoints(db, chain, from)),
      ...outside.filter(({ sequence }) => sequence >= from),
    ];
    return {
      ...(await checkChain({ chain, checkpoints, after, links: readLinks(db, chain, after?.sequence) })),
      /** The first event that was checked. */
      from,
      kept: kept && { sequence: kept.sequence, signedAt: kept.signedAt },
      serverKey: notary?.fingerprint,
      knownKeys: (await notary?.knownFingerprints()) ?? [],
    };
  },
);

/** A checkpoint of the chain as it is now, to be kept somewhere else. */
export const { project: signProjectChain, accounts: signAccountChain } = onTrail(noInput, (db, chain) => {
  const notary = appointedNotary();
  if (!notary) throw conflict("This server has no key to sign with.");
  return signChain(db, notary, chain);
});

export const { project: listProjectCheckpoints, accounts: listAccountCheckpoints } = onTrail(
  noInput,
  (db, chain) => readCheckpoints(db, chain),
);
