import { channel } from "node:diagnostics_channel";
import { type AuditEvent, type News, showsOnPages } from "@priorwork/domain/audit";
import { id, inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { ACCOUNTS_CHAIN } from "../audit/chain";
import { type AccountScope, type Caller, later, member, query, signedIn } from "../use-case";
import { asAccount, type Guard } from "../use-case/guards";
import { type Move, readMoves, type Seen, untilMoved } from "./watch-heads";

/** Inside the minute after which a proxy usually closes a quiet stream. It is also when an expired session is noticed. */
const HEARTBEAT_MS = 45_000;
const RENDER_MS = 1000;
const ENDS_NOTHING: AuditEvent["type"][] = ["session.started", "password.refused"];

const follower = z.object({
  account: id.optional(),
  projectId: id.optional(),
  /** The project's last event that the page knows of. */
  after: z.int32().optional(),
});
export type Follower = z.input<typeof follower>;

const stillFollowing: Guard<Follower, AccountScope> = asAccount({
  chain: signedIn.chain,
  admit: (scope, { projectId }: Follower) =>
    projectId ? member("read").admit(scope, { projectId }) : signedIn.admit(scope, undefined),
});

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
  input: follower.extend({ seen: z.custom<Seen>().optional() }),
  allow: stillFollowing,
  async run({ tx, actor }, { projectId, after, seen: before }) {
    const heads = await tx.$queryRaw<{ chain: string; sequence: number }[]>`
      SELECT chain, (SELECT coalesce(max(sequence), 0) FROM "AuditEvent" WHERE chain = mine.chain) AS sequence
      FROM (SELECT "projectId" FROM "Membership" WHERE "userId" = ${actor.id} UNION ALL SELECT ${ACCOUNTS_CHAIN})
        AS mine (chain)`;
    const seen: Seen = new Map(heads.map(({ chain, sequence }) => [chain, sequence]));
    const known = before ?? new Map(projectId && after !== undefined ? [[projectId, after]] : []);
    const behind = [...known].filter(
      ([chain, last]) => chain !== ACCOUNTS_CHAIN && last < (seen.get(chain) ?? 0),
    );
    const moves = behind.length > 0 ? await readMoves(tx, behind) : [];
    const hasOtherProjects =
      before && (before.size !== seen.size || heads.some(({ chain }) => !before.has(chain)));
    return {
      seen,
      types: moves.find(({ chain }) => chain === projectId)?.types ?? [],
      elsewhere:
        hasOtherProjects || moves.some(({ chain, types }) => chain !== projectId && types.some(showsOnPages)),
    };
  },
});

/** The accounts chain moves when a session or an account ends, and at every sign-in, which ends nothing. */
const matters = ({ chain, types }: Move, projectId?: string) =>
  chain === projectId ||
  types.some((type) => (chain === ACCOUNTS_CHAIN ? !ENDS_NOTHING.includes(type) : showsOnPages(type)));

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
    let seen: Seen | undefined;
    let spokeAt = -Infinity;
    while (!left.aborted && !closing.signal.aborted) {
      const { types, elsewhere, ...read } = await readNews(caller, { ...place, after, seen });
      ({ seen } = read);
      const isNews = types.length > 0 || elsewhere;
      // Silent otherwise: even a heartbeat would tell when other people sign in.
      if (isNews || performance.now() >= spokeAt + HEARTBEAT_MS) {
        yield isNews ? { sequence: seen.get(place.projectId ?? ""), types, elsewhere } : null;
        spokeAt = performance.now();
      }
      const watch = { seen, matters: (move: Move) => matters(move, place.projectId) };
      await untilMoved(caller.db, watch, spokeAt + HEARTBEAT_MS - performance.now(), closing.signal);
    }
  } finally {
    stopping.unsubscribe(close);
    left.removeEventListener("abort", close);
  }
}
