import type { PGlite } from "@electric-sql/pglite";
import { endsIdle, queryMessage, SYNC } from "./protocol";

/**
 * PGlite is a single Postgres session. A client has it alone from its first message until no transaction is open,
 * and the others wait in order of arrival.
 */
export class Backend {
  #postgres: PGlite;
  #queue = Promise.resolve();

  constructor(postgres: PGlite) {
    this.#postgres = postgres;
  }

  /** Answers `first`, and further requests while a transaction is open. Rolls back if the client leaves. */
  takeTurn(first: Buffer, send: (reply: Buffer) => void, receive: () => Promise<Buffer>): Promise<void> {
    return this.#alone(async () => {
      try {
        for (let request = first; ; request = await receive()) {
          const reply = await this.#execute(request);
          send(reply);
          if (endsIdle(reply)) return;
        }
      } catch (error) {
        await this.#rollBack();
        throw error;
      }
    });
  }

  /** Answers a request that leaves no transaction open. */
  ask(request: Buffer): Promise<Buffer> {
    return this.#alone(() => this.#execute(request));
  }

  close(): Promise<void> {
    return this.#alone(() => this.#postgres.close());
  }

  #alone<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.then(
      () => {},
      () => {},
    );
    return result;
  }

  async #rollBack(): Promise<void> {
    // After an error, Postgres ignores everything up to a Sync. Without one, a Sync would commit, so it comes second.
    const rollback = queryMessage("ROLLBACK");
    await this.#execute(Buffer.concat([rollback, SYNC, rollback]));
  }

  async #execute(request: Buffer): Promise<Buffer> {
    // `execProtocolRaw` would also parse every reply, and keep the rows for ever.
    const parts: Buffer[] = [];
    await this.#postgres.execProtocolRawStream(request, {
      onRawData: (bytes) => parts.push(Buffer.from(bytes)),
    });
    return Buffer.concat(parts);
  }
}
