import { type Checkpoint, fingerprintOf, isAuthentic } from "./checkpoint";
import { hashOfLink, type Link } from "./link";

/** The last event that a key vouches for. */
export type Signed = { fingerprint: string; sequence: number; signedAt: string };

export type Verdict =
  | { intact: true; events: number; lastHash: string; signed: Signed[] }
  /** `sequence` is the first event that cannot be trusted. */
  | { intact: false; sequence: number; reason: string };

const broken = (sequence: number, reason: string): Verdict => ({ intact: false, sequence, reason });

const range = (first: number, last: number) =>
  first >= last ? `Event ${last}` : `One or more of events ${first} to ${last}`;

type Evidence = {
  chain: string;
  /** In order of their numbers. */
  links: Iterable<Link> | AsyncIterable<Link>;
  checkpoints: Checkpoint[];
  /** An event already checked, which `links` follow. */
  after?: { sequence: number; hash: string };
};

/**
 * Finds the first event that was altered, removed or moved. Hashes alone cannot show a chain that was rewritten
 * with fresh hashes, or cut short: that takes a checkpoint.
 */
export async function checkChain({ chain, links, checkpoints, after }: Evidence): Promise<Verdict> {
  const pending = checkpoints.toSorted((a, b) => b.sequence - a.sequence);
  const signed = new Map<string, Signed>();
  let events = after?.sequence ?? 0;
  let lastHash = after?.hash ?? null;

  /** `hash` is that of the event that the checkpoint names, if the chain reaches it. */
  function faultBy(checkpoint: Checkpoint, hash: string | null): Verdict | undefined {
    const { sequence, signedAt } = checkpoint;
    if (checkpoint.chain !== chain || !isAuthentic(checkpoint)) {
      return broken(sequence, `The checkpoint of event ${sequence} was altered or forged.`);
    }
    if (hash === null) {
      const reason = `The chain was cut short: it ends at event ${events}, but a checkpoint shows that it had reached event ${sequence}.`;
      return broken(events + 1, reason);
    }
    const fingerprint = fingerprintOf(checkpoint.publicKey);
    if (hash !== checkpoint.hash) {
      // Only the same key's word narrows it down. Another may be the forger's.
      const first = (signed.get(fingerprint)?.sequence ?? 0) + 1;
      const reason = `${range(first, sequence)} was rewritten: the chain no longer matches the checkpoint of event ${sequence}.`;
      return broken(Math.min(first, sequence), reason);
    }
    signed.set(fingerprint, { fingerprint, sequence, signedAt });
    return undefined;
  }

  for await (const link of links) {
    events += 1;
    if (link.sequence !== events) return broken(events, `Event ${events} is missing or out of place.`);
    if (link.chain !== chain || hashOfLink(link) !== link.hash) {
      return broken(events, `Event ${events} was altered or moved.`);
    }
    if (link.previousHash !== lastHash) {
      const first = Math.max(events - 1, 1);
      return broken(first, `${range(first, events)} was replaced: event ${events} does not follow on.`);
    }
    lastHash = link.hash;
    while ((pending.at(-1)?.sequence ?? Infinity) <= events) {
      const fault = faultBy(pending.pop()!, lastHash);
      if (fault) return fault;
    }
  }

  const beyond = pending[0] && faultBy(pending[0], null);
  if (beyond) return beyond;
  return lastHash
    ? { intact: true, events, lastHash, signed: [...signed.values()] }
    : broken(1, "Event 1 is missing.");
}
