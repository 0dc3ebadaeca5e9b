// The few parts of Postgres's wire protocol that the socket server must understand:
// https://www.postgresql.org/docs/current/protocol-message-formats.html

const PROTOCOL_3 = 0x30000;
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const CLEARTEXT_PASSWORD = 3;

function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

function message(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export const STARTUP = message("", int32(PROTOCOL_3), Buffer.from("user\0postgres\0\0"));
export const SYNC = message("S");
export const NO_ENCRYPTION = Buffer.from("N");
export const PASSWORD_REQUEST = message("R", int32(CLEARTEXT_PASSWORD));
export const WRONG_PASSWORD = message(
  "E",
  Buffer.from("SFATAL\0C28P01\0Mpassword authentication failed\0\0"),
);
const READY_AND_IDLE = message("Z", Buffer.from("I"));

export const passwordMessage = (password: string) => message("p", Buffer.from(`${password}\0`));
export const queryMessage = (sql: string) => message("Q", Buffer.from(`${sql}\0`));

export const asksForEncryption = (startup: Buffer) => ENCRYPTION_REQUESTS.includes(startup.readInt32BE(4));
export const isTerminate = (sent: Buffer) => sent.toString("latin1", 0, 1) === "X";
/** Query, Sync and Flush are the messages after which a client waits for an answer. */
export const awaitsReply = (sent: Buffer) => "QSH".includes(sent.toString("latin1", 0, 1));

/** Whether a reply's last message says that no transaction is open. Row data may look alike, so it is walked. */
export function endsIdle(reply: Buffer): boolean {
  let last = 0;
  for (let at = 0; at < reply.length; at += 1 + reply.readUInt32BE(at + 1)) last = at;
  return reply.subarray(last).equals(READY_AND_IDLE);
}

/** Cuts a client's byte stream into whole messages. */
export class MessageReader {
  #chunks: AsyncIterator<Buffer, undefined>;
  #unread: Buffer = Buffer.alloc(0);

  constructor(stream: AsyncIterable<Buffer, undefined>) {
    this.#chunks = stream[Symbol.asyncIterator]();
  }

  /** A connection's opening messages have no type byte. */
  startup(limit: number): Promise<Buffer> {
    return this.#read(0, limit);
  }

  next(limit: number): Promise<Buffer> {
    return this.#read(1, limit);
  }

  async #read(lengthAt: number, limit: number): Promise<Buffer> {
    await this.#fill(lengthAt + 4);
    const length = this.#unread.readUInt32BE(lengthAt);
    if (length < 4 || length > limit) throw new Error(`A message cannot be ${length} bytes long.`);
    const size = lengthAt + length;
    await this.#fill(size);
    const whole = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return whole;
  }

  async #fill(size: number): Promise<void> {
    const parts = [this.#unread];
    for (let held = this.#unread.length; held < size;) {
      const { done, value } = await this.#chunks.next();
      if (done) throw new Error("The client has left.");
      parts.push(value);
      held += value.length;
    }
    if (parts.length > 1) this.#unread = Buffer.concat(parts);
  }
}
