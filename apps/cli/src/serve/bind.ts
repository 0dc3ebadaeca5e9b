import { once } from "node:events";
import type { Server } from "node:http";
import { Failure, reasonOf } from "./failure";

/** Listens, and returns the port. `setting` is the one that named it. */
export async function bind(server: Server, host: string, port: number, setting: string): Promise<number> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Failure(
      error.code === "EADDRINUSE"
        ? `Port ${port} is already in use, perhaps by Priorwork. Stop that program, or set ${setting} to another number.`
        : `Cannot listen on ${host}, port ${port}. Check HOST and ${setting}.\n${reasonOf(error)}`,
    );
  });
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}
