import { channel } from "node:diagnostics_channel";
import type { News } from "@priorwork/domain/audit";
import { id, inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { readHeads } from "../audit/heads";
import { type AccountScope, type Caller, later, member, query, signedIn } from "../use-case";
import { type Guard, signedOut } from "../use-case/guards";
import { untilMoved } from "./watch-heads";

/** Keeps a proxy from closing a quiet stream, and is how soon a session that merely expires is noticed. */
const HEARTBEAT_MS = 20_000;
const RENDER_MS = 1000;

const follower = z.object({
  /** Whom the page was made for. Someone else may since have signed in at the same browser. */
  account: id.optional(),
  projectId: id.optional(),
  /** The project's last event that the page knows of. */
  after: z.int32().optional(),
});
export type Follower = z.input<typeof follower>;

const stillFollowing: Guard<Follower, AccountScope> = {
  chain: signedIn.chain,
  async admit(scope, { account, projectId }) {
    if (account && account !== scope.actor?.id) throw signedOut();
    return projectId ? member("read").admit(scope, { projectId }) : signedIn.admit(scope, undefined);
  },
};

/** A browser is not told why a stream ended or was refused. This refuses for the same reason. */
export const mayFollow = query({ input: follower, allow: stillFollowing, run: async () => true });

/** Where a page's stream begins: a moment back, because its parts are read apart and one may have missed an event. */
export const getStreamStart = query({
  input: inProject,
  allow: member("read"),
  async run({ tx, now, projectId }) {
    const last = await tx.auditEvent.findFirst({
      where: { chain: projectId, createdAt: { lt: later(now, -RENDER_MS) } },
      orderBy: { sequence: "desc" },
      select: { sequence: true },
    });
    return last?.sequence ?? 0;
  },
});

const readNews = query({
  input: follower,
  allow: stillFollowing,
  async run({ tx, actor }, { projectId, after }) {
    const memberships = await tx.membership.findMany({ where: { userId: actor.id } });
    // The accounts chain moves when a session or an account ends.
    const heads = await readHeads(tx, [ACCOUNTS_CHAIN, ...memberships.map((row) => row.projectId)]);
    const events =
      projectId && after !== undefined
        ? await tx.auditEvent.groupBy({ by: "type", where: { chain: projectId, sequence: { gt: after } } })
        : [];
    return {
      seen: new Map(heads.map(({ chain, sequence }) => [chain, sequence])),
      types: events.map(({ type }) => type) as News["types"],
    };
  },
});

/** Heard by every bundle in this process. */
const stopping = channel("priorwork:stopping");

/** For a server that is closing, which would otherwise wait for streams that never finish. */
export const endStreams = (): void => stopping.publish(undefined);

/**
 * Gives news as the reader's projects' audit trails grow, and `null` to show that it is alive. It holds nothing
 * that those trails do not. Access is checked again before each, and its loss is thrown.
 */
export async function* followChanges(
  caller: Caller,
  { after, ...place }: Follower,
  left: AbortSignal,
): AsyncGenerator<News | null> {
  const closing = new AbortController();
  const close = () => closing.abort();
  stopping.subscribe(close);
  left.addEventListener("abort", close);
  try {
    let others: string | undefined;
    let spokeAt = -Infinity;
    while (!left.aborted && !closing.signal.aborted) {
      const { seen, types } = await readNews(caller, { ...place, after });
      const now = [...seen].filter(([chain]) => chain !== ACCOUNTS_CHAIN && chain !== place.projectId);
      const state = now.map(String).toSorted().join();
      const elsewhere = others !== undefined && others !== state;
      others = state;
      after = seen.get(place.projectId ?? "");

      const isNews = types.length > 0 || elsewhere;
      // Silent otherwise: even a heartbeat would tell when other people sign in.
      if (isNews || performance.now() >= spokeAt + HEARTBEAT_MS) {
        yield isNews ? { sequence: after, types, elsewhere } : null;
        spokeAt = performance.now();
      }
      await untilMoved(caller.db, seen, spokeAt + HEARTBEAT_MS - performance.now(), closing.signal);
    }
  } finally {
    stopping.unsubscribe(close);
    left.removeEventListener("abort", close);
  }
}
