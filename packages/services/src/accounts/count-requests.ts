import type { Database } from "@priorwork/db";
import { TOO_MANY_REQUESTS } from "@priorwork/domain/accounts";
import { MINUTE, ServiceError, sha256 } from "../use-case";

/** A server reports a sender's requests each time that they reach this share of the limit. */
const REPORTS = 20;

/**
 * One web server's count of each sender's requests in the present minute. It adds to the count that all servers
 * share only in batches, which an ordinary user never fills.
 */
export class RequestCounter {
  #minute = 0;
  #senders = new Map<string, { own: number; elsewhere: number }>();

  constructor(readonly limit: number) {}

  /** Throws once the sender is over the limit. */
  async count(db: Database, sender: string, now = Date.now()): Promise<void> {
    const minute = Math.floor(now / MINUTE);
    if (minute !== this.#minute) [this.#minute, this.#senders] = [minute, new Map()];
    const tally = this.#senders.get(sender) ?? { own: 0, elsewhere: 0 };
    this.#senders.set(sender, tally);
    if (tally.own + tally.elsewhere >= this.limit) throw new ServiceError("throttled", TOO_MANY_REQUESTS);

    const [own, batch] = [++tally.own, Math.ceil(this.limit / REPORTS)];
    if (own % batch !== 0) return;
    const [{ count }] = await db.$queryRaw<[{ count: number }]>`
      WITH old AS (DELETE FROM "RequestCount" WHERE minute < ${minute - 1})
      INSERT INTO "RequestCount" ("senderHash", minute, count) VALUES (${sha256(sender)}, ${minute}, ${batch})
      ON CONFLICT ("senderHash", minute) DO UPDATE SET count = "RequestCount".count + ${batch}
      RETURNING count`;
    tally.elsewhere = Math.max(tally.elsewhere, count - own);
  }
}
