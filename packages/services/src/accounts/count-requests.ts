import type { Database } from "@priorwork/db";
import { TOO_MANY_REQUESTS } from "@priorwork/domain/accounts";
import { MINUTE, ServiceError, sha256 } from "../use-case";

/** A server reports a sender's requests each time that they add up to one of this many parts of the limit. */
const PARTS = 20;

/**
 * One web server's count of requests in the present minute. It adds to the count that all servers share only in
 * batches, which an ordinary user never fills.
 */
export class RequestCounter {
  #minute = 0;
  #senders = new Map<string, { own: number; elsewhere: number }>();

  constructor(
    readonly kind: string,
    readonly limit: number,
  ) {}

  /**
   * Throws once the sender, a session's id or a network address, is over the limit. An account's live sessions
   * share one count, which the holder of a revoked cookie cannot use up.
   */
  async count(db: Database, sender: string, now = Date.now()): Promise<void> {
    const minute = Math.floor(now / MINUTE);
    if (minute !== this.#minute) [this.#minute, this.#senders] = [minute, new Map()];
    const tally = this.#senders.get(sender) ?? { own: 0, elsewhere: 0 };
    this.#senders.set(sender, tally);

    const [own, batch] = [++tally.own, Math.ceil(this.limit / PARTS)];
    const isOver = () => own + tally.elsewhere > this.limit;
    if (!isOver() && own % batch === 0) {
      const [{ count }] = await db.$queryRaw<[{ count: number }]>`
        WITH past AS (DELETE FROM "RequestCount" WHERE minute < ${minute - 1}),
          live AS (SELECT "userId" FROM "Session" WHERE id = ${sender} AND "revokedAt" IS NULL AND "expiresAt" > now())
        INSERT INTO "RequestCount" ("senderHash", minute, count)
        VALUES (${this.kind}::text || coalesce((SELECT "userId" FROM live), ${sha256(sender)}), ${minute}, ${batch})
        ON CONFLICT ("senderHash", minute) DO UPDATE SET count = "RequestCount".count + ${batch}
        RETURNING count`;
      tally.elsewhere = Math.max(tally.elsewhere, count - tally.own);
    }
    if (isOver()) throw new ServiceError("throttled", TOO_MANY_REQUESTS);
  }
}
