import type { Database } from "@priorwork/db";
import type { Notary } from "../audit/notary";
import { readCheckpoints, readLinks } from "../audit/read-links";
import { signChain } from "../audit/sign-chains";
import { checkChain, type Link, signCheckpoint } from "../proof";
import { conflict } from "../use-case";

/** The trail up to one event, with a checkpoint of that event, and the last by each key that signed it before. */
export async function readSignedTrail(db: Database, notary: Notary, chain: string, sequence: number) {
  const latest = await signChain(db, notary, chain);
  const stored = (await readCheckpoints(db, chain)).filter((checkpoint) => checkpoint.sequence <= sequence);
  const others = new Map(stored.map((checkpoint) => [checkpoint.publicKey, checkpoint]));
  others.delete(latest.publicKey);

  const events: Link[] = [];
  async function* keeping() {
    for await (const link of readLinks(db, chain)) {
      if (link.sequence <= sequence) events.push(link);
      yield link;
    }
  }
  const verdict = await checkChain({ chain, links: keeping(), checkpoints: [...others.values(), latest] });
  if (!verdict.intact) throw conflict(`The audit trail is broken, so it is not exported. ${verdict.reason}`);

  const statement = { chain, sequence, hash: events.at(-1)?.hash ?? "", signedAt: latest.signedAt };
  return { events, checkpoints: [...others.values(), signCheckpoint(statement, notary.privateKey)] };
}
