import { createServer } from "node:http";
import { bind } from "../serve/bind";
import type { Settings } from "../serve/settings";

/** Answers /api/health as the web server does, and nothing else. */
export async function serveHealth({ host }: Settings, port: number, isHealthy: () => Promise<boolean>) {
  const server = createServer((request, response) => {
    if (request.url !== "/api/health") return void response.writeHead(404).end();
    void isHealthy().then((ok) =>
      response
        .writeHead(ok ? 200 : 503, { "Content-Type": "application/json", "Cache-Control": "no-store" })
        .end(JSON.stringify({ status: ok ? "ok" : "unavailable" })),
    );
  });
  return bind(server, host, port, "PRIORWORK_HEALTH_PORT");
}
