import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import type { Backend } from "./backend";
import { takePass } from "./passes";
import * as protocol from "./protocol";

export interface RunningDatabase {
  url: string;
  close: () => Promise<void>;
}

const SIGN_IN_BYTES = 10_000;
const SIGN_IN_MS = 60_000;
const MESSAGE_BYTES = 2 ** 30;
/** The limit on macOS, which is the lowest. */
const SOCKET_PATH_BYTES = 103;

/**
 * Lets Postgres clients reach `backend` with a password that lasts until it closes. They connect through a socket in
 * `privateFolder`, or through a loopback port where there can be none: on Windows, or when the path is too long.
 */
export async function serveBackend(backend: Backend, privateFolder?: string): Promise<RunningDatabase> {
  const password = randomBytes(32).toString("hex");
  const greeting = await backend.ask(protocol.STARTUP);
  const sockets = new Set<Socket>();

  async function converse(socket: Socket): Promise<void> {
    const reader = new protocol.MessageReader(socket);
    if (!(await signIn(socket, reader, password, privateFolder))) return;
    socket.write(greeting);
    const receive = () => readRequest(reader);
    for (;;) await backend.takeTurn(await receive(), (reply) => socket.write(reply), receive);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    // Leaving, a reset and a malformed message all just end that one connection.
    const hangUp = () => socket.destroySoon();
    socket.on("error", hangUp);
    converse(socket).then(hangUp, hangUp);
  });
  const address = await listen(server, privateFolder);

  return {
    url: `postgresql://postgres:${password}@localhost/postgres?${new URLSearchParams(address).toString()}`,
    async close() {
      server.close();
      for (const socket of sockets) socket.destroy();
      await backend.close();
    },
  };
}

async function listen(server: Server, folder?: string): Promise<Record<string, string>> {
  if (folder && process.platform !== "win32") {
    const path = join(folder, ".s.PGSQL.5432");
    if (Buffer.byteLength(path) <= SOCKET_PATH_BYTES) {
      await rm(path, { force: true });
      await once(server.listen(path), "listening");
      return { host: folder, port: "5432", sslmode: "disable" };
    }
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The embedded database has no port.");
  return { host: address.address, port: String(address.port), sslmode: "disable" };
}

async function signIn(
  socket: Socket,
  reader: protocol.MessageReader,
  password: string,
  privateFolder?: string,
): Promise<boolean> {
  socket.setTimeout(SIGN_IN_MS, () => socket.destroy());
  while (protocol.asksForEncryption(await reader.startup(SIGN_IN_BYTES)))
    socket.write(protocol.NO_ENCRYPTION);
  socket.write(protocol.PASSWORD_REQUEST);
  const given = await reader.next(SIGN_IN_BYTES);
  socket.setTimeout(0);
  const expected = protocol.passwordMessage(password);
  const accepted =
    (given.length === expected.length && timingSafeEqual(given, expected)) ||
    (privateFolder !== undefined && (await takePass(privateFolder, given)));
  if (!accepted) socket.write(protocol.WRONG_PASSWORD);
  return accepted;
}

/** Everything that a client sends before it waits for an answer. */
async function readRequest(reader: protocol.MessageReader): Promise<Buffer> {
  const messages: Buffer[] = [];
  for (;;) {
    const message = await reader.next(MESSAGE_BYTES);
    if (protocol.isTerminate(message)) throw new Error("The client has signed off.");
    messages.push(message);
    if (protocol.awaitsReply(message)) return Buffer.concat(messages);
  }
}
